/** Just enough of a chat message's element for a system to put its markup in `.message-content`. */
export function messageElement(html: string): HTMLElement {
  const content = {
    innerHTML: html,
    ownerDocument: { activeElement: null },
    addEventListener: () => undefined,
    contains: () => false,
    querySelector: () => null,
    querySelectorAll: () => [],
  };
  const element = { querySelector: (selector: string) => (selector === ".message-content" ? content : null) };
  return element as unknown as HTMLElement;
}
