/** The report to paste into a bug, and the dialog that shows it. */
import { foundryVersion } from "../platform/generation.ts";
import { t } from "../platform/i18n.ts";
import type { Result } from "./run.ts";

export interface Summary {
  passed: number;
  failed: number;
  report: string;
}

function lineOf({ name, problems }: Result): string {
  return problems.length ? `FAIL ${name} (${problems.join("; ")})` : `PASS ${name}`;
}

export function summarize(results: readonly Result[]): Summary {
  const failed = results.filter(({ problems }) => problems.length).length;
  const passed = results.length - failed;
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const lines = [
    `System: ${game.system.id} ${game.system.version}`,
    `Foundry: ${foundryVersion()}`,
    `Browser: ${navigator.userAgent}`,
    `Language: ${game.i18n.lang}`,
    `Active modules: ${modules.join(", ") || "none"}`,
    `Checks: ${passed} passed, ${failed} failed`,
    "",
    ...results.map(lineOf),
  ];
  return { passed, failed, report: lines.join("\n") };
}

function element(tag: string, text: string, attributes: Record<string, string> = {}): HTMLElement {
  const made = document.createElement(tag);
  made.textContent = text;
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** Uses none of the system's templates or styles, since those may be what is broken. */
export async function showReport({ passed, failed, report }: Summary): Promise<void> {
  const title = t("UMBRAL.SelfCheck.Title");
  const verdict = failed
    ? t("UMBRAL.SelfCheck.Failed", { count: failed })
    : t("UMBRAL.SelfCheck.Passed", { count: passed });
  const style = "width: 100%; height: 360px; font: 12px monospace; user-select: text";
  const content = document.createElement("div");
  content.append(
    element("p", verdict),
    element("p", t("UMBRAL.SelfCheck.Help")),
    element("textarea", report, { readonly: "", lang: "en", "aria-label": title, style }),
  );
  await new foundry.applications.api.DialogV2({
    window: { title },
    position: { width: 640 },
    content,
    buttons: [{ action: "ok", label: t("UMBRAL.SelfCheck.Close"), default: true }],
  }).render({ force: true });
}
