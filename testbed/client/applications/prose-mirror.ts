import { button, cleanHTML, h } from "../ui/dom.ts";
import { t } from "../ui/strings.ts";

/** A plain editable block with the form behaviour of core's rich text editor. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  #value: string | undefined;
  #preview = "";
  #editor: HTMLElement | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#value ?? this.getAttribute("value") ?? "";
  }

  get open(): boolean {
    return this.#editor !== undefined;
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback(): void {
    if (this.#value !== undefined) return;
    this.#value = this.value;
    this.#preview = this.hasAttribute("toggled") ? this.innerHTML : cleanHTML(this.value);
    this.classList.add("editor", "prosemirror");
    this.#draw(!this.hasAttribute("toggled"));
  }

  formDisabledCallback(): void {
    if (this.#value !== undefined) this.#draw(!this.hasAttribute("toggled"));
  }

  #draw(wanted: boolean): void {
    const editing = wanted && !this.disabled;
    const content = h("div", { class: "editor-content" });
    content.innerHTML = editing ? cleanHTML(this.value) : this.#preview;
    this.#editor = editing ? content : undefined;
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    if (!editing) {
      const toggle = button(t("edit"), () => this.#edit(), { class: "toggle", disabled: this.disabled });
      return this.replaceChildren(content, toggle);
    }
    Object.assign(content, { contentEditable: "true", role: "textbox", ariaLabel: this.ariaLabel ?? t("text") });
    const save = button(t("save"), () => this.#save(content), { "data-action": "save" });
    this.replaceChildren(h("div", { class: "editor-menu" }, save), content);
  }

  #edit(): void {
    this.#draw(true);
    this.#editor?.focus();
  }

  #save(content: HTMLElement): void {
    const html = content.innerHTML;
    const value = !html || content.firstChild instanceof HTMLElement ? html : `<p>${html}</p>`;
    const changed = value !== this.value;
    this.#value = value;
    if (this.hasAttribute("toggled")) this.#draw(false);
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
  }
}
