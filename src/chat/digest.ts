/** A card about many people opens with a few lines that sum it up. Each person's dice and numbers are folded away. */
import { t, translate } from "../platform/i18n.ts";
import { type Label, term } from "../rules/label.ts";

/** Up to this many people, a card shows each in full. */
const FEW = 3;

export function isCrowd(people: number): boolean {
  return people > FEW;
}

export interface Told {
  name: string;
  standing: string;
  lines: Label[];
}

export interface Digest {
  rows: { names: string; text: string; alone: boolean }[];
  /** Set when it is the same for all. */
  standing: string | undefined;
}

/** Each line is told once, with all of whom it is true. Lines that are true of the same people share a row. */
export function digestOf(people: readonly Told[], everyone: number): Digest {
  const standings = new Set(people.map(({ standing }) => standing));
  const whoseLine = new Map<string, Set<number>>();
  people.forEach(({ lines, standing }, index) => {
    for (const text of [...lines, ...(standings.size > 1 ? [term("Standing", standing)] : [])].map(translate))
      whoseLine.set(text, (whoseLine.get(text) ?? new Set<number>()).add(index));
  });
  const groups = new Map<string, { members: number[]; texts: string[] }>();
  for (const [text, [...members]] of whoseLine) {
    const { texts = [] } = groups.get(String(members)) ?? {};
    groups.set(String(members), { members, texts: [...texts, text] });
  }
  const rows = [...groups.values()]
    .sort((one, other) => other.members.length - one.members.length)
    .map(({ members, texts }) => ({
      names:
        members.length === everyone ? t("UMBRAL.Card.Everyone") : members.map((one) => people[one]?.name).join(", "),
      text: texts.join(" · "),
      alone: members.length === 1,
    }));
  return { rows, standing: standings.size === 1 ? people[0]?.standing : undefined };
}
