/** A span's story in a few lines, and why it stopped. A tribe's story is for those who may observe it. */
import { actorAt, seesSecretsOf } from "../platform/actors.ts";
import { listOf, t, translate } from "../platform/i18n.ts";
import type { Card } from "../rules/cards/card.ts";
import { term } from "../rules/label.ts";
import type { Stop } from "../rules/time/day.ts";
import { isOneOf, STORES, WEATHERS, SEASONS } from "../rules/vocabulary.ts";
import type { Story, Tally } from "../rules/year/story.ts";
import type { CardNames } from "./card-names.ts";

/** A line names this many, and counts the rest. */
const MOST_NAMED = 4;

export interface Tale {
  tribe: string;
  rows: { id: string; lead: string; text: string }[];
}

function days(count: number): string {
  return count.toLocaleString(game.i18n.lang, { style: "unit", unit: "day", unitDisplay: "long" });
}

function shortList(texts: readonly string[]): string {
  if (texts.length <= MOST_NAMED + 1) return listOf(texts);
  return listOf([...texts.slice(0, MOST_NAMED), t("UMBRAL.Story.More", { count: texts.length - MOST_NAMED })]);
}

function withAges(people: Tally = []): string {
  return shortList(people.map(({ of, count }) => `${of}\u00a0(${count})`));
}

function seasonLine({ seasonEnd }: Story): string {
  if (!seasonEnd) return "";
  const { season, count } = seasonEnd;
  const name = term("Season", season);
  return count > 1 ? t("UMBRAL.Story.SeasonsOver", { season: name, count }) : translate(name);
}

function tallied(tally: Tally, nameOf: (of: string) => string): string {
  return shortList(tally.map(({ of, count }) => (count > 1 ? `${nameOf(of)} ×${count}` : nameOf(of))));
}

function foodLine(counts: Record<string, number>): string {
  return Object.entries(counts)
    .filter(([, count]) => count)
    .map(([id, count]) => t(`UMBRAL.Story.Food.${id}`, { count }))
    .join(" · ");
}

function weatherLine({ weather }: Story): string {
  return WEATHERS.filter((id) => weather[id])
    .map((id) =>
      `${translate(term("Weather", id)).toLocaleLowerCase(game.i18n.lang)}, ${days(weather[id] ?? 0)}`.replaceAll(
        " ",
        "\u00a0",
      ),
    )
    .join(" · ");
}

function taleOf(story: Story, card: Card, names: CardNames, named: boolean): Tale {
  const { tribe, brought, short, moves, km } = story;
  const person = (uuid: string): string => names.of(uuid, card.entries.find(({ actor }) => actor === uuid)?.name);
  const moved = story.stores.map(({ of, from, to }) =>
    t("UMBRAL.Change.Moves", { what: term("Story.Store", of), from, to }),
  );
  const lines = {
    season: seasonLine(story),
    born: shortList((story.born ?? []).map(({ of }) => of)),
    // In a whole year everyone has a birthday.
    aged: (story.seasonEnd?.count ?? 0) < SEASONS.length ? withAges(story.seasonEnd?.aged) : "",
    died: withAges(story.seasonEnd?.died),
    weather: weatherLine(story),
    food: foodLine({ brought: brought.food, eaten: story.eaten, spoiled: story.spoiled }),
    stores: moved.map((text) => text.replaceAll(" ", "\u00a0")).join(" · "),
    made: tallied(story.made, (name) => translate(names.within(name))),
    journey: km ? t("UMBRAL.Story.Travelled", { km }) : "",
    camp: moves ? t(`UMBRAL.Story.Moved${moves > 1 ? "" : "One"}`, { count: moves }) : "",
    short: listOf(
      STORES.filter((store) => short[store]).map((store) =>
        t(`UMBRAL.Story.Short.${store}`, { days: days(short[store]) }),
      ),
    ),
    chilled: tallied(story.chilled, person),
    hurt: tallied(story.hurt, person),
  };
  const rows = Object.entries(lines)
    .filter(([, text]) => text)
    .map(([id, text]) => ({ id, lead: t(`UMBRAL.Story.Lead.${id}`), text }));
  const heading = { id: "tribe", lead: actorAt(tribe)?.name ?? story.name, text: "" };
  return { tribe, rows: named ? [heading, ...rows] : rows };
}

export function talesOf(card: Card, names: CardNames): Tale[] {
  const stories = card.summary?.stories ?? [];
  // A tribe with no land has no story, but a note or a stop may tell of it.
  const others = [
    ...card.notes.flatMap(({ secretOf }) => secretOf ?? []),
    ...(card.summary?.stops ?? []).filter(({ why }) => isOneOf(STORES, why)).map(({ actor }) => actor),
  ];
  const several = new Set([...stories.map(({ tribe }) => tribe), ...others]).size > 1;
  return stories.filter(({ tribe }) => seesSecretsOf(tribe)).map((story) => taleOf(story, card, names, several));
}

/** Children who were born and died within the span, and so have no entry on its card. */
export function bornAndDead({ summary, entries }: Card): string[] {
  const stories = (summary?.stories ?? []).filter(({ tribe }) => seesSecretsOf(tribe));
  const died = stories.flatMap(({ born = [], seasonEnd }) =>
    born.filter(({ of }) => seasonEnd?.died.some((one) => one.of === of)),
  );
  return died.map(({ of }) => of).filter((name) => !entries.some((entry) => entry.name === name));
}

/** A death is never left to be found by scrolling. */
export function deathLine(names: readonly string[]): string {
  return names.length ? t("UMBRAL.Story.Stop.death", { names: shortList(names) }) : "";
}

/** Anyone can see somebody fall, but empty stores are their tribe's secret. */
export function stopLines(stops: readonly Stop[], names: CardNames): string[] {
  const known = stops.filter(
    ({ why, actor }) => !names.hides(actor) && (!isOneOf(STORES, why) || seesSecretsOf(actor)),
  );
  const lines = [...new Set(known.map(({ why }) => why))].flatMap((why) => {
    const all = known.filter((stop) => stop.why === why);
    const details = all.flatMap(({ actor, details = [] }) => (seesSecretsOf(actor) ? details : []));
    return [
      t(`UMBRAL.Story.Stop.${why}`, { names: shortList(all.map(({ actor, name }) => names.of(actor, name))) }),
      ...details.map((text) => translate(names.within(text))),
    ];
  });
  return stops.length && !lines.length ? [t("UMBRAL.Story.Stop.secret")] : lines;
}
