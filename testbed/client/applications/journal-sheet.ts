import type { JournalEntry, JournalEntryPage } from "../core/index.ts";
import { button, fill, h, picture } from "../ui/dom.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { TextEditor } from "./text-editor.ts";
import type { Data, RenderOptions } from "./types.ts";

async function renderPage(page: JournalEntryPage): Promise<HTMLElement> {
  const body = h("section", { class: "journal-page-content" });
  if (page.type === "image") body.append(picture(page.src, { class: "", alt: page.name }));
  else
    body.innerHTML = await TextEditor.enrichHTML(page.text.content ?? "", { secrets: page.isOwner, relativeTo: page });
  return h("article", { class: "journal-entry-page", "data-page-id": page.id }, h("h2", {}, page.name), body);
}

/** Shows every page, read-only, beside a table of contents. */
export class JournalEntrySheet extends DocumentSheetV2<JournalEntry> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry"],
    window: { resizable: true },
    position: { width: 760, height: 700 },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const pages = this.document.pages.contents.toSorted((a, b) => a.sort - b.sort);
    return [
      h(
        "nav",
        { class: "toc" },
        pages.map((page) => button(page.name, () => this.#show(page.id))),
      ),
      h(
        "div",
        { class: "journal-entry-pages", tabindex: 0, "data-keyboard-focus": "true" },
        await Promise.all(pages.map(renderPage)),
      ),
    ];
  }

  override _replaceHTML(result: HTMLElement[], content: HTMLElement): void {
    fill(content, result);
  }

  override async _postRender(_context: Data, options: RenderOptions): Promise<void> {
    if (options.pageId) this.#show(options.pageId);
  }

  override _toggleDisabled(): void {}

  #show(pageId: unknown): void {
    this.element.querySelector(`[data-page-id="${pageId}"]`)?.scrollIntoView();
  }
}
