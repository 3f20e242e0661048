import type { ApplicationV2 } from "../applications/application.ts";
import { game, Hooks } from "../core/index.ts";
import { button, byId, field, fill, h, select } from "./dom.ts";
import { keepDrawn } from "./panel.ts";
import { t, translateIfKey } from "./strings.ts";

interface Setting {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  choices?: Record<string, string>;
  range?: { min?: number; max?: number; step?: number };
  requiresReload?: boolean;
}

interface Menu {
  label: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

function control({ namespace, key, choices, range }: Setting, value: unknown): HTMLInputElement | HTMLSelectElement {
  const name = `${namespace}.${key}`;
  if (choices)
    return select(
      { name },
      Object.entries(choices).map(([id, label]) => [id, translateIfKey(label)]),
      value,
    );
  if (typeof value === "boolean") return h("input", { name, type: "checkbox", checked: value });
  return h("input", {
    name,
    type: typeof value === "number" ? "number" : "text",
    value: String(value ?? ""),
    ...range,
  });
}

function settingRow(setting: Setting): HTMLElement {
  const { namespace, key, name = key, hint } = setting;
  const current = game.settings.get(namespace, key);
  const input = control(setting, current);
  input.addEventListener("change", async () => {
    const text = input.value;
    const value =
      input.type === "checkbox"
        ? (input as HTMLInputElement).checked
        : typeof current === "number"
          ? Number(text)
          : text;
    await game.settings.set(namespace, key, value);
    if (setting.requiresReload) location.reload();
  });
  return h(
    "li",
    {},
    field(translateIfKey(name), input),
    hint && h("p", { class: "testbed-hint" }, translateIfKey(hint)),
  );
}

export function mountSettings(): void {
  const { isGM } = game.user;
  keepDrawn(() => {
    const settings = [...game.settings.settings.values()] as Setting[];
    const menus = [...game.settings.menus.values()] as Menu[];
    const rows = [
      ...menus
        .filter(({ restricted }) => isGM || !restricted)
        .map(({ label, type }) =>
          h(
            "li",
            {},
            button(translateIfKey(label), () => new type().render({ force: true })),
          ),
        ),
      ...settings.filter(({ config, scope }) => config && (isGM || scope !== "world")).map(settingRow),
    ];
    const panel = byId("settings");
    fill(
      panel,
      h("ol", { class: "testbed-list" }, rows.length ? rows : h("li", { class: "testbed-hint" }, t("empty"))),
    );
    Hooks.callAll("renderSettings", { element: panel }, panel, {}, {});
  }, ["Setting"]);
}
