/** A character's kin, as their sheet shows them. */
import type { Being } from "../documents/actor.ts";
import { seesSecretsOf, shownNameOf, beingAt, beingsAmong, allCharacters } from "../platform/actors.ts";
import { stateOf, findRelative } from "../platform/gather.ts";
import { notify, listOf, translate } from "../platform/i18n.ts";
import { byAge, marriedTo } from "../platform/kin.ts";
import { isOn } from "../platform/settings.ts";
import { isDead } from "../platform/status-effects.ts";
import { tribeOf } from "../platform/tribes.ts";
import { openSheet } from "../platform/windows.ts";
import { motherAmong, fatherOfUnborn } from "../rules/activities/birth.ts";
import { GROWTH } from "../rules/growth.ts";
import { parentsIn, PARENTS } from "../rules/kin.ts";
import { label, type Label, term } from "../rules/label.ts";
import { type ActorState, GROWING } from "../rules/state.ts";
import { isLifeless } from "../rules/statuses/active.ts";
import { AGEING } from "../rules/time/ageing.ts";
import { recordOf } from "../rules/vocabulary.ts";
import { save } from "./sheet-editing.ts";

export interface RelativeView {
  uuid: string;
  id: string;
  name: string;
  img: string | null;
  /** Their age, for whoever may observe them. */
  age: string;
  dead: boolean;
}

export interface KinView {
  rows: { id: string; people: RelativeView[] }[];
  /** Only while they are married. */
  wish: { wanted: boolean; outlook: string } | undefined;
  notes: string[];
}

export function relativeView(being: Being): RelativeView {
  const { uuid, img, system } = being;
  const age = seesSecretsOf(uuid) ? String(system.age) : "";
  return { uuid, id: being.id ?? "", name: shownNameOf(being), img, age, dead: isDead(being) };
}

/** A GM's secret child is no player's sibling yet. */
export function isKnown(being: Being): boolean {
  return being.testUserPermission(game.user, "LIMITED") || !!tribeOf(being)?.testUserPermission(game.user, "OBSERVER");
}

export function openRelative(_sheet: unknown, { dataset }: HTMLElement): unknown {
  const relative = beingAt(dataset.relative);
  if (relative?.testUserPermission(game.user, "LIMITED")) return openSheet(relative);
  return relative && notify("warn", label("UMBRAL.Family.Unseen", { name: shownNameOf(relative) }));
}

/** Why the clock would or would not bring them a child. */
function outlookOf(being: Being, spouse: Being): Label {
  const mother = motherAmong([stateOf(being), stateOf(spouse)]);
  if (!mother) return label("UMBRAL.Refusal.NoMother");
  if (mother.stats.age >= AGEING.from) return label("UMBRAL.Family.Wish.tooOld", { name: mother.name });
  if (!tribeOf(being)?.system.land || tribeOf(being) !== tribeOf(spouse)) return label("UMBRAL.Family.Wish.noLand");
  const isAlone = being.system.wantsChildren && !spouse.system.wantsChildren;
  return isAlone ? label("UMBRAL.Family.Wish.alone", { name: spouse.name }) : label("UMBRAL.Family.Wish.eachSeason");
}

function notesOn(state: ActorState): Label[] {
  const { growth, age } = state.stats;
  const father = fatherOfUnborn(state, findRelative);
  const scores = GROWING.map((id) =>
    label("UMBRAL.Format.Amount", { name: term("Characteristic", id), amount: growth[id] }),
  );
  const grows = growth.stamina > 0 && age < GROWTH.grownAt;
  return [
    ...(father ? [label("UMBRAL.Family.Expects", { name: father.name })] : []),
    ...(grows ? [label("UMBRAL.Family.Grows", { age: GROWTH.grownAt, scores: listOf(scores) })] : []),
  ];
}

export function kinView(being: Being, state: ActorState): KinView | undefined {
  if (being.type !== "character" || being.pack || !isOn("family")) return undefined;
  const parents = parentsIn(being.system);
  const among = (test: (theirs: string[]) => boolean): Being[] =>
    byAge(allCharacters().filter((one) => one !== being && test(parentsIn(one.system)) && isKnown(one)));
  const spouse = marriedTo(being);
  const rows = {
    ...recordOf(PARENTS, (tie) => beingsAmong([beingAt(being.system.family[tie])])),
    spouse: beingsAmong([spouse]),
    siblings: among((theirs) => theirs.some((uuid) => parents.includes(uuid))),
    children: among((theirs) => theirs.includes(being.uuid)),
  };
  const isCouple = spouse && !isDead(spouse) && !isDead(being);
  return {
    rows: Object.entries(rows).flatMap(([id, people]) =>
      people.length ? { id, people: people.map(relativeView) } : [],
    ),
    wish: isCouple ? { wanted: being.system.wantsChildren, outlook: translate(outlookOf(being, spouse)) } : undefined,
    notes: isLifeless(state) ? [] : notesOn(state).map(translate),
  };
}

/** Whoever owns both decides for both. */
export async function saveWish(being: Being, wanted: boolean): Promise<void> {
  const couple = beingsAmong([being, marriedTo(being)]).filter(({ isOwner }) => isOwner);
  for (const one of couple) await save(one, "system.wantsChildren", wanted);
}
