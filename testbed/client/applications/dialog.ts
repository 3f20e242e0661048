import { fault } from "../core/strict.ts";
import { cleanHTML, h } from "../ui/dom.ts";
import { t, translateIfKey } from "../ui/strings.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";
import type { Data } from "./types.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogConfig extends Data {
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

type WithButtons<Name extends string> = DialogConfig & { [key in Name]?: Partial<DialogButton> };

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    window: { minimizable: false },
  };

  get #config(): DialogConfig {
    return this.options;
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons = [] } = this.#config;
    if (!buttons.length) fault("A dialog needs at least one button.");
    if (typeof content !== "string" && (content.tagName !== "DIV" || content.attributes.length)) {
      fault("A dialog's content element must be a div without attributes.");
    }
    const body = h("div", { class: "dialog-content standard-form" });
    // Core copies an element's markup, so its listeners are lost.
    body.innerHTML = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const controls = buttons.map((button) =>
      h(
        "button",
        { type: "submit", class: button.class, "data-action": button.action, autofocus: button === preferred },
        translateIfKey(button.label),
      ),
    );
    const form = h(
      "form",
      { class: "dialog-form standard-form" },
      body,
      h("footer", { class: "form-footer" }, controls),
    );
    form.addEventListener("submit", (event) => void this.#choose(event, event.submitter as HTMLButtonElement));
    return form;
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override async _onRender(): Promise<void> {
    if (this.#config.modal && !this.element.matches(":modal")) {
      this.element.removeAttribute("open");
      (this.element as HTMLDialogElement).showModal();
    }
    this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
    this.element.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    };
    this.#config.render?.(new Event("render"), this);
  }

  override _onClose(): void {
    this.#config.close?.(new Event("close"), this);
  }

  async #choose(event: Event, element: HTMLButtonElement): Promise<void> {
    event.preventDefault();
    const button = this.#config.buttons?.find(({ action }) => action === element.dataset.action);
    await this.#config.submit?.((await button?.callback?.(event, element, this)) ?? button?.action, this);
    await this.close({ submitted: true });
  }

  static wait({ rejectClose = false, close, submit, ...config }: DialogConfig = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const handlers: DialogConfig = {
        async submit(result, dialog) {
          await submit?.(result, dialog);
          resolve(result);
        },
        close(event, dialog) {
          const result = close?.(event, dialog);
          if (rejectClose) reject(new Error("The dialog was dismissed."));
          else resolve(result ?? null);
        },
      };
      new this({ ...config, ...handlers }).render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: WithButtons<"yes" | "no"> = {}): Promise<unknown> {
    const choices = [
      { action: "yes", label: t("yes"), callback: () => true, ...yes },
      { action: "no", label: t("no"), default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...choices, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config }: WithButtons<"ok"> = {}): Promise<unknown> {
    const choice = { action: "ok", label: t("confirm"), default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [choice, ...buttons] });
  }

  static input({ ok, ...config }: WithButtons<"ok"> = {}): Promise<unknown> {
    const callback: DialogButton["callback"] = (_event, { form }) => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }
}

/** Asks the testbed's own questions: the fields' values, or null when dismissed. */
export function ask(title: string, ...fields: HTMLElement[]): Promise<Data | null> {
  return DialogV2.input({ window: { title }, content: h("div", {}, fields) }) as Promise<Data | null>;
}

export async function confirm(title: string, question: string): Promise<boolean> {
  return (await DialogV2.confirm({ window: { title }, content: h("div", {}, h("p", {}, question)) })) === true;
}
