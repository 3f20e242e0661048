/** A tribe's chronicle in this viewer's language, the latest year first. */
import type { Tribe } from "../documents/actor.ts";
import { currentNameOf, beingAt } from "../platform/actors.ts";
import { t, translate } from "../platform/i18n.ts";
import { dateAt } from "../platform/seasons.ts";
import { isOn } from "../platform/settings.ts";
import { keeperOf } from "../platform/tribes.ts";
import { type Milestone, RECURRING_KEPT } from "../rules/chronicle.ts";
import { type Label, label, term } from "../rules/label.ts";
import { isOneOf, LANDS } from "../rules/vocabulary.ts";

interface LineView {
  /** Of its milestones, with commas between. */
  ids: string;
  kind: Milestone["kind"];
  icon: string;
  date: string;
  text: string;
  strikable: boolean;
}

export interface ChronicleView {
  limit: string;
  years: { heading: string; lines: LineView[] }[];
}

const LOOKS: Record<Milestone["kind"], { icon: string }> = {
  birth: { icon: "baby-face" },
  marriage: { icon: "flowers" },
  death: { icon: "death-skull" },
  kill: { icon: "meat" },
  winter: { icon: "thermometer-cold" },
  move: { icon: "footprint" },
  note: { icon: "hand" },
};

const OF_FAMILY: readonly Milestone["kind"][] = ["birth", "marriage"];

function wordsFor({ kind, people = [], count = 0, text = "" }: Milestone): Label {
  if (kind === "note") return text;
  if (kind === "move" && count)
    return label("UMBRAL.Chronicle.journey", { count, land: isOneOf(LANDS, text) ? term("Land", text) : "—" });
  const [name = text, other = ""] = people.map(currentNameOf);
  const key = kind === "death" && count < 2 ? `infantDeath` : kind;
  return label(`UMBRAL.Chronicle.${key}`, { name, other, count });
}

/** The death of someone who is still among the ancestors would only be written again. */
function lineView(milestone: Milestone): LineView {
  const { id, kind, at, people } = milestone;
  const { season, day } = dateAt(at);
  return {
    ids: id,
    kind,
    ...LOOKS[kind],
    date: t("UMBRAL.Chronicle.Day", { season: term("Season", season), day }),
    text: translate(wordsFor(milestone)),
    strikable: game.user.isGM && !(kind === "death" && beingAt(people?.[0]?.uuid)),
  };
}

function isCampMove(milestone: Milestone | undefined): boolean {
  return milestone?.kind === "move" && !milestone.count;
}

/** Moves with nothing between them are one line, under the date of the last. */
function linesOf(latestFirst: readonly Milestone[]): LineView[] {
  return latestFirst.flatMap((milestone, index) => {
    if (!isCampMove(milestone)) return lineView(milestone);
    if (isCampMove(latestFirst[index - 1])) return [];
    const count = [...latestFirst.slice(index), undefined].findIndex((one) => !isCampMove(one));
    const ids = latestFirst
      .slice(index, index + count)
      .map(({ id }) => id)
      .join();
    return { ...lineView(milestone), ids, ...(count > 1 && { text: t("UMBRAL.Chronicle.moves", { count }) }) };
  });
}

export function chronicleView(tribe: Tribe): ChronicleView {
  const milestones = keeperOf(tribe).system.milestones.filter(
    ({ kind }) => isOn("family") || !OF_FAMILY.includes(kind),
  );
  const years: { year: number; milestones: Milestone[] }[] = [];
  for (const milestone of milestones.toReversed()) {
    const { year } = dateAt(milestone.at);
    if (years.at(-1)?.year !== year) years.push({ year, milestones: [] });
    years.at(-1)?.milestones.push(milestone);
  }
  return {
    limit: t("UMBRAL.Chronicle.Limit", { count: RECURRING_KEPT }),
    years: years.map(({ year, milestones }) => ({
      heading: t("UMBRAL.Chronicle.Year", { year }),
      lines: linesOf(milestones),
    })),
  };
}
