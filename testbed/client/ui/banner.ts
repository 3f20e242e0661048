import { game, generation, language, manifest, theme } from "../core/index.ts";
import { byId, fill, h } from "./dom.ts";
import { t } from "./strings.ts";

function link(label: string, parameter: string, value: string, current = false): HTMLElement {
  const url = new URL(location.href);
  url.searchParams.set(parameter, value);
  return h("a", { href: url.href, "aria-current": current && "true" }, label);
}

export function mountBanner(): void {
  const otherTheme = theme === "light" ? "dark" : "light";
  document.title = `${manifest.title} · ${game.user.name}`;
  fill(
    byId("testbed-notice"),
    h("strong", {}, t("notice", generation)),
    h(
      "nav",
      { "aria-label": t("joinAs") },
      `${t("joinAs")}:`,
      game.users.map(({ name, id }) => link(name, "user", name, id === game.user.id)),
    ),
    h("span", {}, link("English", "lang", "en", language === "en"), link("Español", "lang", "es", language === "es")),
    link(t(otherTheme), "theme", otherTheme),
  );
}
