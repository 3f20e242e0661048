import { type Document, fault } from "../core/index.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { ActiveEffectConfig } from "./effect-sheet.ts";
import { JournalEntrySheet } from "./journal-sheet.ts";
import { RollTableSheet } from "./table-sheet.ts";
import type { Data } from "./types.ts";

type SheetClass = new (options: Data) => DocumentSheetV2;

interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
  label?: string;
}

const registered: (SheetOptions & { documentName: string; Sheet: SheetClass })[] = [];
const sheets = new WeakMap<Document, DocumentSheetV2>();

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: { documentName: string },
    _scope: string,
    Sheet: SheetClass,
    options: SheetOptions = {},
  ): void {
    if (!(Sheet.prototype instanceof DocumentSheetV2)) fault(`${Sheet.name} must extend DocumentSheetV2.`);
    registered.push({ ...options, documentName, Sheet });
  },
};

function sheetClass({ documentName, type = "base" }: Document & { type?: string }): SheetClass {
  const fitting = registered.filter(
    (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
  );
  const core: Record<string, SheetClass> = {
    ActiveEffect: ActiveEffectConfig,
    JournalEntry: JournalEntrySheet,
    RollTable: RollTableSheet,
  };
  const Sheet =
    fitting.findLast(({ makeDefault }) => makeDefault)?.Sheet ?? core[documentName] ?? fitting.at(-1)?.Sheet;
  return Sheet ?? fault(`No sheet is registered for the ${documentName} type "${type}".`);
}

/** A document keeps one sheet for as long as it lives. */
export function sheetFor(document: Document): DocumentSheetV2 {
  const sheet = sheets.get(document) ?? new (sheetClass(document))({ document });
  sheets.set(document, sheet);
  return sheet;
}
