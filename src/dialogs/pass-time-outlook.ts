/** What is likely to come of a span, in a plain line for each tribe that the user may observe. */
import type { Tribe } from "../documents/actor.ts";
import { seesSecretsOf } from "../platform/actors.ts";
import { dateText, durationText, t } from "../platform/i18n.ts";
import { allTribes, livingMembersOf } from "../platform/tribes.ts";
import type { Note } from "../rules/deeds/deed.ts";
import { label } from "../rules/label.ts";
import { isCounted } from "../rules/time/rations.ts";
import { lengthOf, type Span } from "../rules/time/span.ts";
import { DAY, recordOf, STORES } from "../rules/vocabulary.ts";
import { forecastOf } from "../views/forecast.ts";

/** Each language says what number today has: 1 if it names the days of the span, 0 if it counts the days from now. */
function whenText(day: number): string {
  if (day <= 2) return t(day === 1 ? "UMBRAL.Likely.Today" : "UMBRAL.Likely.Tomorrow");
  return t("UMBRAL.Likely.Later", { day: day - 1 + Number(t("UMBRAL.Likely.NumberOfToday")) });
}

function likelyFor(tribe: Tribe, span: Span): string {
  const members = livingMembersOf(tribe);
  const takesPart = members.some(({ uuid }) => span.actors.includes(uuid));
  const without = recordOf(STORES, (store) =>
    members
      .filter(({ uuid, system }) =>
        span.actors.includes(uuid) ? span.without[store].includes(uuid) : system.without[store],
      )
      .map(({ uuid }) => uuid),
  );
  const asked = Math.ceil(lengthOf(span) / DAY);
  const { days, runsOut, deaths } = forecastOf(tribe, {
    days: asked,
    without,
    travelling: takesPart && span.doing === "travel",
  });
  const troubles = [
    ...STORES.map((store) => ({ what: store, day: runsOut[store] })),
    { what: "deaths", day: deaths },
  ].flatMap(({ what, day }) => (day === undefined ? [] : [{ what, day }]));
  const said = troubles
    .sort((one, other) => one.day - other.day)
    .map(({ what, day }) => t(`UMBRAL.Likely.${what}`, { when: whenText(day) }));
  const line = said.join("; ");
  if (line) return `${line.charAt(0).toUpperCase()}${line.slice(1)}.`;
  // Time passes for every tribe, but only trouble is worth telling of those who were not asked.
  if (!takesPart || lengthOf(span) < DAY || !isCounted(tribe.system.stores)) return "";
  return t(days < asked ? "UMBRAL.Likely.FirstYear" : "UMBRAL.Likely.Lasts");
}

export function outlookOf(span: Span): Note[] {
  const seconds = lengthOf(span);
  const length = { span: durationText(seconds), date: dateText(game.time.worldTime + seconds, "When") };
  const tribes = allTribes().filter(({ uuid }) => seesSecretsOf(uuid));
  return [
    { text: label("UMBRAL.PassTime.Until", length) },
    ...tribes.map((tribe) => ({ lead: tribe.name, text: likelyFor(tribe, span) })).filter(({ text }) => text),
  ];
}
