import type { RollTable, TableResult } from "../core/index.ts";
import { fill, h } from "../ui/dom.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { TextEditor } from "./text-editor.ts";
import type { Data } from "./types.ts";

async function renderResult({ id, name, description, range }: TableResult): Promise<HTMLElement> {
  const body = h("div");
  body.innerHTML = await TextEditor.enrichHTML(description);
  return h("article", { "data-result-id": id }, h("h3", {}, `${[...new Set(range)].join("–")}. ${name}`), body);
}

/** Lists a table's results, read-only. */
export class RollTableSheet extends DocumentSheetV2<RollTable> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["roll-table-sheet"],
    window: { resizable: true },
    position: { width: 600, height: 600 },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const results = this.document.results.contents.toSorted((a, b) => a.range[0] - b.range[0]);
    const attributes = { class: "journal-entry-pages", tabindex: 0, "data-keyboard-focus": "true" };
    return [h("div", attributes, await Promise.all(results.map(renderResult)))];
  }

  override _replaceHTML(result: HTMLElement[], content: HTMLElement): void {
    fill(content, result);
  }

  override _toggleDisabled(): void {}
}
