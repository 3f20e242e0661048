/** A dialog that answers as you type. Enter confirms, Escape cancels, and bad input keeps it open with the cause. */
import { pressOver } from "../platform/press.ts";
import { templatePath } from "../platform/system.ts";
import { focusedElement, isHtmlElement, renderInView } from "../platform/windows.ts";
import { foreseen, readEntry } from "../rules/entries.ts";
import { BLANK, type Field } from "../rules/fields.ts";
import type { Label } from "../rules/label.ts";
import { showForeseen } from "../views/entry-preview.ts";
import { isTextBox, readControl } from "../views/field-view.ts";
import { loadPartials } from "../views/templates.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const Base = HandlebarsApplicationMixin(ApplicationV2);
type Context = foundry.applications.api.ApplicationV2.RenderContext;

export interface DialogView {
  /** What stops it from being confirmed. */
  problems: Label[];
  confirm: string;
  [key: string]: unknown;
}

const USUAL_POSITION: { width: number; top?: number } = { width: 420 };

export abstract class FormDialog<Answer> extends Base {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["umbral", "umbral-dialog"],
    position: USUAL_POSITION,
    form: { handler: FormDialog.onSubmit },
    actions: { cancel: FormDialog.onCancel, tickAll: FormDialog.onTickAll, tool: FormDialog.onTool },
  };

  static override PARTS = {
    inputs: { template: templatePath("dialog/inputs"), scrollable: [""] },
    summary: { template: templatePath("dialog/summary") },
    buttons: { template: templatePath("dialog/buttons") },
  };

  /** What the user has typed or chosen, unparsed. */
  protected input: Record<string, unknown> = {};
  protected answered = false;
  private finish: (answer: Answer | null) => void = () => undefined;

  protected abstract view(): DialogView;
  protected abstract answer(): Answer;

  /** Opens the dialog, and resolves to null if it is dismissed. */
  async wait(): Promise<Answer | null> {
    const opener = focusedElement();
    const answered = new Promise<Answer | null>((resolve) => (this.finish = resolve));
    await loadPartials();
    await renderInView(this);
    const answer = await answered;
    if (isHtmlElement(opener)) opener.focus({ preventScroll: true });
    return answer;
  }

  private static onSubmit(this: FormDialog<unknown>): Promise<void> {
    return this.accept();
  }

  private async accept(): Promise<void> {
    if (this.view().problems.length) return void (await this.render({ parts: ["summary"] }));
    if (this.advance()) return this.redrawAll();
    this.answered = true;
    this.finish(this.answer());
    await this.close();
  }

  /** Ticks every box of a list, or clears them if they are all ticked. */
  private static onTickAll(_event: Event, button: HTMLElement): void {
    const boxes = [...(button.closest("fieldset")?.querySelectorAll("input") ?? [])];
    const ticking = boxes.some(({ checked }) => !checked);
    for (const box of boxes) box.checked = ticking;
    boxes[0]?.dispatchEvent(new Event("input", { bubbles: true }));
  }

  private static async onCancel(this: FormDialog<unknown>): Promise<void> {
    await this.close();
  }

  private static onTool(this: FormDialog<unknown>, _event: Event, button: HTMLElement): Promise<void> {
    this.useTool?.(button.dataset.tool ?? "");
    return this.render().then(() => undefined);
  }

  /** Handles one of the view's `tools`, which are extra buttons. */
  protected useTool?(tool: string): void;

  /** A dialog of several steps moves to the next and returns true, until the last. */
  protected advance(): boolean {
    return false;
  }

  private async redrawAll(): Promise<void> {
    await this.render();
    this.element.querySelector<HTMLElement>(".umbral-inputs :is(input, select)")?.focus();
  }

  protected onInput(name: string, value: unknown): void {
    this.input[name] = value;
  }

  /** The fields whose boxes open on a number that is already held, so that a typed sign moves it. */
  protected counts(): Field[] {
    return [];
  }

  private countIn({ name, value, defaultValue }: HTMLInputElement): number | undefined {
    const field = this.counts().find((one) => one.name === name);
    return field && foreseen(() => readEntry(field, value, defaultValue));
  }

  private onKey(event: KeyboardEvent): void {
    const onButton = isHtmlElement(event.target) && !!event.target.closest("button, summary");
    if (event.isComposing || !(event.key === "Escape" || (event.key === "Enter" && !onButton))) return;
    // Foundry's own Escape would close the sheet behind as well.
    event.stopPropagation();
    event.preventDefault();
    void (event.key === "Escape" ? this.close() : this.accept());
  }

  protected override async _prepareContext(
    ...args: Parameters<InstanceType<typeof Base>["_prepareContext"]>
  ): Promise<Context & DialogView> {
    const [{ isFirstRender }] = args;
    if (!isFirstRender) await pressOver();
    const [context, view] = [await super._prepareContext(...args), this.view()];
    // Nobody is told off for a box that they have had no chance to fill.
    const problems = view.problems.filter((one) => !isFirstRender || typeof one === "string" || one.key !== BLANK);
    return { ...context, ...view, problems, rootId: this.id };
  }

  protected override async _onFirstRender(
    ...args: Parameters<InstanceType<typeof Base>["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("keydown", (event) => this.onKey(event));
    this.element.addEventListener("change", ({ target }) => {
      const count = isTextBox(target) ? this.countIn(target) : undefined;
      if (isTextBox(target) && count !== undefined) target.value = target.defaultValue = String(count);
    });
    this.element.addEventListener("input", (event) => {
      const control = readControl(event.target);
      if (!control) return;
      const { target } = event;
      const count = isTextBox(target) ? this.countIn(target) : undefined;
      if (isTextBox(target)) showForeseen(target, String(count) === target.value ? undefined : count);
      this.onInput(control.name, count === undefined ? control.value : String(count));
      // Redrawing the inputs under someone who is typing would move their caret.
      const typing = isTextBox(target);
      void this.render({ parts: typing ? ["summary"] : ["inputs", "summary"] });
    });
  }

  protected override async _onRender(...args: Parameters<InstanceType<typeof Base>["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    const [context, options] = args;
    const find = (selector: string): HTMLElement | null => this.element.querySelector(selector);
    const confirm = find("footer [type=submit]");
    if (confirm) confirm.textContent = "confirm" in context ? String(context.confirm) : "";
    if (options.isFirstRender) (find("[name=bonus]") ?? find(".umbral-inputs :is(input, select)") ?? confirm)?.focus();
  }

  protected override _onClose(...args: Parameters<InstanceType<typeof Base>["_onClose"]>): void {
    super._onClose(...args);
    this.finish(null);
  }
}
