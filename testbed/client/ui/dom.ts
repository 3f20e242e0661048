export type Child = Node | string | number | false | null | undefined | readonly Child[];
export type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

function nodes(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === false || child === null || child === undefined) return [];
  return [child instanceof Node ? child : String(child)];
}

/** Builds an element. Strings stay text, and a function under `onclick` and the like becomes a listener. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return dress(document.createElement(tag), attributes, children);
}

export function dress<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...nodes(children));
}

/** Like `fill`, but a child that would look the same stays, and is not laid out again. Its listeners stay with it. */
export function refill(element: Element, ...children: Child[]): void {
  const [before, after] = [[...element.childNodes], nodes(children)];
  if (before.length !== after.length) return element.replaceChildren(...after);
  after.forEach((node, index) => {
    if (typeof node === "string" || !node.isEqualNode(before[index] ?? null)) before[index]?.replaceWith(node);
  });
}

export function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

/** The testbed's own buttons keep Tab and Space from core's key bindings. */
export function button(
  label: Child,
  onclick: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  return h("button", { type: "button", "data-keyboard-focus": "true", onclick, ...attributes }, label);
}

/** A button that shows a sign and is named by its tooltip. */
export function iconButton(
  sign: string,
  name: string,
  onclick: () => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  return button(sign, onclick, { class: "icon", "aria-label": name, "data-tooltip-text": name, ...attributes });
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "testbed-field" }, h("span", {}, label), control);
}

export function select(
  attributes: Attributes,
  choices: [value: string, label: string][],
  selected?: unknown,
): HTMLSelectElement {
  const options = choices.map(([value, label]) => h("option", { value, selected: value === String(selected) }, label));
  return h("select", attributes, options);
}

export function picture(src: unknown, attributes: Attributes = {}): HTMLElement {
  if (typeof src !== "string" || !src) return h("span", { class: "picture" });
  return h("img", { class: "picture", src, alt: "", draggable: "false", ...attributes });
}

export function parseHTML(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** Drops what core's allow-list would: scripts, styles, inline SVG and event handlers. */
export function cleanHTML(html: string): string {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of template.content.querySelectorAll("*")) {
    if (element.matches("script, style, svg, math, link, meta, base, object, embed, iframe")) element.remove();
    for (const { name, value } of [...element.attributes]) {
      if (name.startsWith("on") || /^\s*javascript:/i.test(value)) element.removeAttribute(name);
    }
  }
  return template.innerHTML;
}

export function setDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export function getDragEventData(event: DragEvent): Record<string, unknown> {
  try {
    return { ...JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") };
  } catch {
    return {};
  }
}

export function acceptDrops(
  element: HTMLElement,
  onDrop: (data: Record<string, unknown>, event: DragEvent) => unknown,
): void {
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    onDrop(getDragEventData(event), event);
  });
}
