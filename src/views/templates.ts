import { translate } from "../platform/i18n.ts";
import { SYSTEM_ID, templatePath } from "../platform/system.ts";
import { type Label, term } from "../rules/label.ts";

const PARTIALS = [
  "field",
  "form-group",
  "dice",
  "check",
  "throw",
  "ask",
  "note",
  "entry",
  "crowd",
  "card-offers",
  "card-head",
  "activities",
  "roll",
  "item-list",
  "portrait",
  "name",
  "prose",
  "offers",
  "effect-list",
  "list-editor",
  "member",
  "task",
  "chart",
  "relative",
  "branch",
];
let loaded: Promise<unknown> | undefined;

/** Templates name each partial by its path. Whatever renders one awaits this first. */
export function loadPartials(): Promise<unknown> {
  loaded ??= foundry.applications.handlebars.loadTemplates(PARTIALS.map((name) => templatePath(`partials/${name}`)));
  return loaded;
}

export function registerHelpers(): void {
  Handlebars.registerHelper({
    umbralText: (text: Label) => translate(text),
    // Within a view that has a `sex`, such as a status's, the term agrees with it.
    umbralTerm(this: { sex?: string } | undefined, group: string, id: string) {
      return translate(term(group, id, this?.sex));
    },
    // Drawn as a CSS mask, so that the icon takes the colour of the text around it in either theme.
    umbralIcon: (name: string) =>
      new Handlebars.SafeString(
        `<span class="umbral-icon" aria-hidden="true" style="mask-image: url(systems/${SYSTEM_ID}/icons/glyphs/${encodeURIComponent(name)}.svg)"></span>`,
      ),
  });
}
