/** A card about many people opens with a few lines that sum it up. Each person's dice and numbers are folded away. */
import { listOf, t, translate, translateAs } from "../platform/i18n.ts";
import { agreeing, isFeminine, type Label, term } from "../rules/label.ts";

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

/** One line that several people share, in the plural. */
function saidOfAll(lines: readonly Label[]): string {
  if (lines.length === 1) return translate(lines[0]);
  return translateAs(lines[0], lines.every(isFeminine) ? "femalePlural" : "plural");
}

const GAIN = "UMBRAL.Change.Gain";

function statusGained(line: Label): Label[] {
  const status = typeof line === "object" && line.key === GAIN ? line.args?.status : undefined;
  return typeof status === "object" ? [agreeing(status, isFeminine(line) ? "female" : undefined)] : [];
}

/** New statuses are one list, which stands where the first of them did. */
function rowText(shared: readonly Label[][]): string {
  const gains = shared.filter((lines) => lines.flatMap(statusGained).length === lines.length);
  const status = listOf(gains.map((lines) => saidOfAll(lines.flatMap(statusGained))));
  return shared
    .filter((lines) => gains.indexOf(lines) < 1)
    .map((lines) => (lines === gains[0] ? t(GAIN, { status }) : saidOfAll(lines)))
    .join(" · ");
}

/** Each line is told once, with all of whom it is true. Lines that are true of the same people share a row. */
export function digestOf(people: readonly Told[], everyone: number): Digest {
  const standings = new Set(people.map(({ standing }) => standing));
  // Lines are compared in their plain form, or a hungry man and a hungry woman would be told of apart.
  const said = new Map<string, Map<number, Label>>();
  people.forEach(({ lines, standing }, index) => {
    for (const line of [...lines, ...(standings.size > 1 ? [term("Standing", standing)] : [])]) {
      const plain = translateAs(line, "plain");
      said.set(plain, (said.get(plain) ?? new Map<number, Label>()).set(index, line));
    }
  });
  const groups = new Map<string, { members: number[]; texts: Label[][] }>();
  for (const lines of said.values()) {
    const members = [...lines.keys()];
    const { texts = [] } = groups.get(String(members)) ?? {};
    groups.set(String(members), { members, texts: [...texts, [...lines.values()]] });
  }
  const rows = [...groups.values()]
    .sort((one, other) => other.members.length - one.members.length)
    .map(({ members, texts }) => ({
      names:
        members.length === everyone ? t("UMBRAL.Card.Everyone") : members.map((one) => people[one]?.name).join(", "),
      text: rowText(texts),
      alone: members.length === 1,
    }));
  return { rows, standing: standings.size === 1 ? people[0]?.standing : undefined };
}
