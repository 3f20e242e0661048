/** A tribe's family tree and its ancestors. */
import type { Being, Tribe } from "../documents/actor.ts";
import { beingAt, beingsAmong, shownNameOf, isAncestor } from "../platform/actors.ts";
import { t, listOf } from "../platform/i18n.ts";
import { peopleOf, byAge, bereavedIn } from "../platform/kin.ts";
import { dateAt, daysPerYear } from "../platform/seasons.ts";
import { isOn } from "../platform/settings.ts";
import { isDead } from "../platform/status-effects.ts";
import { keeperOf, membersOf } from "../platform/tribes.ts";
import { deathIdOf } from "../rules/chronicle.ts";
import { type Branch, treeOf } from "../rules/family-tree.ts";
import { parentsIn } from "../rules/kin.ts";
import { term } from "../rules/label.ts";
import { TIES } from "../rules/state.ts";
import { DAY } from "../rules/vocabulary.ts";
import { type RelativeView, relativeView, isKnown } from "./kin-view.ts";

interface PlacedView extends RelativeView {
  /** Tells this button from the same person's others. */
  place: string;
  /** For a screen reader, which cannot see the lines. */
  parentage: string;
}

interface BranchView {
  person: PlacedView | undefined;
  unions: { partner: PlacedView | undefined; bond: string; elsewhere: string; children: BranchView[] }[];
}

export interface FamilyView {
  families: BranchView[];
  alone: RelativeView[];
  ancestors: (RelativeView & { died: string; isOwner: boolean })[];
  /** For a GM: the players who have nobody left to play. */
  bereaved: string;
}

/** The tribe's own, and those of their parents and spouses who are elsewhere and known to this user. */
function castOf(own: readonly Being[]): Being[] {
  const tied = own.flatMap(({ system }) => TIES.map((tie) => beingAt(system.family[tie])));
  return beingsAmong([...own, ...beingsAmong(tied).filter(isKnown)]);
}

function branchView({ uuid, unions }: Branch, cast: ReadonlyMap<string, Being>): BranchView {
  const person = cast.get(uuid);
  const placed = (being: Being | undefined, place: string): PlacedView | undefined => {
    if (!being) return undefined;
    const names = parentsIn(being.system)
      .flatMap((one) => cast.get(one) ?? [])
      .map(shownNameOf);
    const parentage = names.length ? t("UMBRAL.Family.BornTo", { names: listOf(names) }) : "";
    return { ...relativeView(being), place, parentage };
  };
  return {
    person: placed(person, "tree"),
    unions: unions.map(({ partner = "", children, elsewhere }) => {
      const other = cast.get(partner);
      const isWed = person?.system.family.spouse === partner || other?.system.family.spouse === uuid;
      return {
        partner: placed(other, `with-${person?.id}`),
        bond: t(isWed ? "UMBRAL.Family.Wed" : "UMBRAL.Family.With"),
        elsewhere: elsewhere ? t("UMBRAL.Family.Elsewhere") : "",
        children: children.map((child) => branchView(child, cast)),
      };
    }),
  };
}

function dayText(time: number): string {
  const { season, year } = dateAt(time);
  return t("UMBRAL.Family.DiedIn", { season: term("Season", season), year });
}

export function familyView(tribe: Tribe): FamilyView | undefined {
  if (!isOn("family")) return undefined;
  const own = peopleOf(tribe);
  const deaths = new Map(keeperOf(tribe).system.milestones.map(({ id, at }) => [id, at]));
  const diedAt = ({ uuid }: Being): number | undefined => deaths.get(deathIdOf(uuid));
  // The dead stop ageing, so they are placed by when they were born.
  const bornAt = (one: Being): number => (diedAt(one) ?? game.time.worldTime) - one.system.age * daysPerYear() * DAY;
  const cast = new Map(
    byAge(castOf(own))
      .sort((a, b) => bornAt(a) - bornAt(b))
      .map((one) => [one.uuid, one]),
  );
  const { families, alone } = treeOf(new Map([...cast].map(([uuid, { system }]) => [uuid, system.family])));
  const bereaved = game.user.isGM ? bereavedIn(tribe).map(({ name }) => name) : [];
  return {
    families: families.map((branch) => branchView(branch, cast)),
    alone: beingsAmong(alone.map((uuid) => cast.get(uuid)))
      .filter((one) => !isDead(one))
      .map(relativeView),
    ancestors: membersOf(tribe)
      .filter(isAncestor)
      .sort((a, b) => (diedAt(b) ?? 0) - (diedAt(a) ?? 0))
      .map((one) => {
        const at = diedAt(one);
        return { ...relativeView(one), isOwner: one.isOwner, died: at === undefined ? "" : dayText(at) };
      }),
    bereaved: bereaved.length ? t("UMBRAL.Heir.Bereaved", { names: listOf(bereaved) }) : "",
  };
}
