/**
 * A deed is anything that puts a card in the chat: a check, an attack, a way out of a condition, an activity, a hazard.
 * It declares its inputs, its check and its consequences. The dialog, the card and the writer are shared by all.
 */
import type { Change } from "../changes/changes.ts";
import type { CheckSpec } from "../checks/check.ts";
import type { Roller } from "../dice.ts";
import type { Field, Params } from "../fields.ts";
import type { ItemState } from "../items.ts";
import type { Label } from "../label.ts";
import type { CatastropheRule, Outcome } from "../outcome.ts";
import type { ActorState, FindRelative } from "../state.ts";
import type { Act } from "../statuses/row.ts";
import type { StatusId } from "../statuses/table.ts";
import type { Span } from "../time/span.ts";
import type { Material, Store, Visibility } from "../vocabulary.ts";

export interface WorldOptions {
  catastrophe: CatastropheRule;
  breakage: boolean;
  /** Whether courtship, conception and childbirth are in play. */
  family: boolean;
}

/** The stores that somebody eats from. Null means that nobody counts. */
export interface Provisions extends Record<Store, number | null>, Partial<Record<Material, number>> {
  tribe: string;
}

/** Somebody at hand who is not doing the deed. */
export interface Bystander {
  state: ActorState;
  /** Of whoever does the deed. */
  isFoe: boolean;
  /** While a party is away: whether they are in it with the doer, or one of the two has left the other behind. */
  party?: "together" | "apart" | undefined;
  /** To the doer and to each target, by UUID, where their tokens share a scene. */
  distances: Record<string, number>;
}

export interface Situation {
  actor: ActorState;
  targets: ActorState[];
  item?: ItemState | undefined;
  params: Params;
  /** Metres to each target whose token shares a scene with the actor's. */
  distances: Record<string, number>;
  /** Gathered only for the few deeds that ask. What a deed takes from them belongs in its params, since they move on. */
  bystanders?: () => Bystander[];
  findRelative?: FindRelative;
  /** The UUIDs of the characters who have fought this creature. */
  foughtWith?: (uuid: string) => string[];
  /** For the actor and each target that a tribe feeds. */
  provisions?: Record<string, Provisions>;
  now: number;
  /** Whether a GM is doing it. */
  byGm?: boolean;
  /** Only while somebody is asked in a dialog, which enforces limits that a macro goes past. `last` is what they chose the time before. */
  dialog?: { last: () => Params | undefined } | undefined;
  options: WorldOptions;
}

export interface Throw {
  /** Undefined for a deed without a check. */
  outcome?: Outcome | undefined;
  /** In an opposed check, whether the two sides threw alike. */
  tie?: boolean;
  roll: Roller;
}

/** The changes to one actor. */
export interface Impact {
  actor: string;
  changes: Change[];
}

export interface Note {
  text: Label;
  /** A few words in bold before the text. */
  lead?: Label;
  /** Only those who may observe this actor read the note. */
  secretOf?: string;
}

/** A button on a card that begins another deed. Without an actor, whoever clicks it chooses one of their own. */
export interface Offer {
  deed: string;
  actor?: string;
  /** Without an actor, those to choose from. */
  among?: string[];
  target?: string;
  input?: Params;
  label?: Label;
}

/** Changes that befall an actor only if they fail a check, which the card asks of them. */
export interface Resistible extends Impact {
  name: string;
  spec: CheckSpec & { resists: string };
}

export interface Consequences {
  resistible?: Resistible[];
  offers?: Offer[];
  impacts?: Impact[];
  notes?: Note[];
}

type Applying = "click" | "auto" | "now";

/** Whom a deed is aimed at. Preselected are the first found of `usual`, `within`, `bearing`, the user's targets and `company`. */
export interface Targeting {
  many?: boolean;
  /** With `many`: each is dealt with apart, so on a card that has only one, a GM can correct who it was. */
  singly?: boolean;
  required?: boolean;
  /** Whoever does it may be among them. */
  self?: boolean;
  usual?: (actor: ActorState) => string[];
  /** Those whose tokens are less than this many metres away. */
  within?: number;
  /** Everyone with this status. */
  bearing?: StatusId;
  /** It is for nobody else, dead or alive, so only these are offered, and the first of them is preselected. */
  only?: (target: ActorState) => boolean;
  /** Its dialog neither offers nor preselects anyone else. */
  suits?: (situation: Pick<Situation, "actor" | "findRelative">, target: ActorState) => boolean;
  /** With no friend targeted, its dialog ticks the companions of whom this is true. */
  needy?: (target: ActorState) => boolean;
  /** Failing all else, the tribe, or whoever does it. */
  company?: boolean;
  /** Failing all else, whoever its doer is fighting. */
  hostile?: boolean;
  /** It is done for their good, so a foe is never preselected, and it is no use to the dead. */
  friendly?: boolean;
  /** They take part in it, so the helpless are not preselected, and the dead cannot. */
  awake?: boolean;
}

export interface Deed {
  icon: string | ((situation: Situation) => string);
  title: (situation: Situation) => Label;
  /** For a dialog in which the title itself is chosen. */
  windowTitle?: Label;
  targets?: Targeting | undefined;
  /** Narrows `targets` to suit the item that is used. It leaves `many` as it is. */
  aims?: (item: ItemState | undefined, usual: Targeting) => Targeting | undefined;
  /** It brings about its item's results, so its dialog lists them. */
  hasResults?: boolean;
  /** Fetches the rest of its rules, and is awaited before it is prepared. */
  ready?: () => Promise<unknown>;
  /** It reads `PATTERNS`, which is filled before it is prepared. */
  usesRecipes?: boolean;
  /** In a fight, a condition may have a die choose its target. */
  strikes?: boolean;
  /** Its damage is after Protection, so the amount is the victim's secret. */
  hidesDamage?: boolean;
  fields?: (situation: Situation) => Field[];
  needs?: (situation: Situation) => Act[];
  /** What is wrong with the inputs taken together. Nobody can go past this. */
  problem?: (situation: Situation) => Label | undefined;
  /** Its `problem` holds at Apply too, where a GM may otherwise insist. */
  absolute?: boolean;
  /** The time that it takes, which a GM spends with a click on the card. */
  span?: (situation: Situation) => Span;
  /** Nobody does it, so its card has no speaker. */
  anonymous?: boolean;
  /** It happens to its actor, who may be dead. The dead do no other deed. */
  posthumous?: boolean;
  /** The keys of objections that a GM's macro goes past without `force`. */
  warnings?: readonly string[];
  /** Why it cannot be done. A GM may go ahead anyway. */
  objection?: (situation: Situation) => Label | undefined;
  /** What the dialog says before the roll. */
  preview?: (situation: Situation) => Note[];
  check?: (situation: Situation) => CheckSpec | undefined;
  /** What the target rolls against it. The deed resolves once they have. */
  opposed?: (situation: Situation) => CheckSpec | undefined;
  tiesGoOn?: boolean;
  /** A check that the card asks of each target. */
  asks?: (situation: Situation) => CheckSpec;
  /** What it costs its actor as soon as it is rolled, whatever comes of it and whoever applies the rest. */
  spends?: (situation: Situation) => Change[];
  resolve?: (situation: Situation, thrown: Throw) => Consequences | Promise<Consequences>;
  /** `click` waits for Apply, `auto` follows the world's setting, and `now` never waits. */
  applies: Applying | ((params: Params, outcome: Outcome | undefined) => Applying);
  visibility?: Visibility;
  gmOnly?: boolean;
  /** A player's card may offer it. Any other offer there is a forgery, dressed up for somebody to click. */
  followsUp?: boolean;
  /** Anyone may do it to an actor that they don't own. Harm still waits for a GM. */
  open?: boolean;
}

export function aimedWith(deed: Deed, item: ItemState | undefined): Deed {
  return deed.aims && deed.targets ? { ...deed, targets: deed.aims(item, deed.targets) } : deed;
}

export function impact(actor: ActorState, ...changes: Change[]): Impact {
  return { actor: actor.uuid, changes };
}
