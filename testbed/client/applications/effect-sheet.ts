import { type ActiveEffect, generation, utils } from "../core/index.ts";
import { button, field, fill, h, iconButton, select } from "../ui/dom.ts";
import { t } from "../ui/strings.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { Data } from "./types.ts";

const OPERATIONS = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const changesPath = (): string => (generation === 13 ? "changes" : "system.changes");

function operationSelect(index: number, change: Data): HTMLElement {
  const attributes = { name: `changes.${index}.${generation === 13 ? "mode" : "type"}`, "aria-label": t("mode") };
  if (generation === 13) {
    return select(
      { ...attributes, "data-dtype": "Number" },
      OPERATIONS.map((name, mode) => [String(mode), name]),
      change.mode ?? 2,
    );
  }
  return select(
    attributes,
    [...OPERATIONS, "subtract"].map((name) => [name, name]),
    change.type ?? "add",
  );
}

function changeRow(change: Data, index: number): HTMLElement {
  const value = typeof change.value === "string" ? change.value : JSON.stringify(change.value);
  const row: HTMLElement = h(
    "li",
    { class: "testbed-row" },
    h("input", {
      name: `changes.${index}.key`,
      value: String(change.key ?? ""),
      "aria-label": t("key"),
      placeholder: t("key"),
    }),
    operationSelect(index, change),
    h("input", { name: `changes.${index}.value`, value, size: 6, "aria-label": t("value"), placeholder: t("value") }),
    iconButton("×", t("delete"), () => row.remove()),
  );
  return row;
}

/** Foundry 14 stores a change's value as JSON where it can. */
function storedValue(text: unknown): unknown {
  try {
    return generation === 13 ? text : JSON.parse(String(text));
  } catch {
    return text;
  }
}

export class ActiveEffectConfig extends DocumentSheetV2<ActiveEffect> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["active-effect-config"],
    window: { contentClasses: ["standard-form"] },
    position: { width: 560 },
    form: { closeOnSubmit: true },
  };

  get #changes(): Data[] {
    return (utils.getProperty(this.document._source, changesPath()) ?? []) as Data[];
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const rows = h("ol", { class: "testbed-list" }, this.#changes.map(changeRow));
    let nextIndex = this.#changes.length;
    return [
      field(t("name"), h("input", { name: "name", value: this.document.name, required: true })),
      field(t("disabled"), h("input", { type: "checkbox", name: "disabled", checked: this.document.disabled })),
      rows,
      h(
        "footer",
        { class: "form-footer" },
        button(t("addChange"), () => rows.append(changeRow({}, nextIndex++)), { "data-action": "addChange" }),
        h("button", { type: "submit" }, t("save")),
      ),
    ];
  }

  override _replaceHTML(result: HTMLElement[], content: HTMLElement): void {
    fill(content, result);
  }

  override _processFormData(event: Event | null, form: HTMLFormElement, formData: FormDataExtended): Data {
    const { changes = {}, ...data } = super._processFormData(event, form, formData);
    const rows = Object.entries(changes as Record<string, Data>).map(([index, row]) => ({
      ...this.#changes[Number(index)],
      ...row,
      value: storedValue(row.value),
    }));
    return utils.expandObject({ ...data, [changesPath()]: rows });
  }
}
