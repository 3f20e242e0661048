/** A deed as the user has asked for it, before any dice. */
import type { Being } from "../documents/actor.ts";
import { beingsAmong, isBeing, nameOf } from "../platform/actors.ts";
import { itemStateOf, situationOf } from "../platform/gather.ts";
import { currentVisibility } from "../platform/generation.ts";
import { lastParamsOf } from "../platform/last-card.ts";
import { deedById } from "../rules/catalogue/deeds.ts";
import { aimedWith, type Deed } from "../rules/deeds/deed.ts";
import { prepare, type Prepared } from "../rules/deeds/prepare.ts";
import { choicesOf, type Field, readField } from "../rules/fields.ts";
import { Refusal, refuse } from "../rules/label.ts";
import { quoted } from "../rules/typed-input.ts";
import { isOneOf, VISIBILITIES, type Visibility } from "../rules/vocabulary.ts";
import { isOwnWayOut, usualTargets } from "./usual-targets.ts";

export interface DeedOptions {
  /** False skips the dialog. */
  dialog?: boolean | undefined;
  visibility?: Visibility | undefined;
  /** A GM's way past whatever forbids the deed. */
  force?: boolean | undefined;
  target?: Actor.Implementation | null | undefined;
  targets?: Actor.Implementation[] | undefined;
  /** The id of the item that is used. */
  item?: string | undefined;
  /** Anything else fills the deed's field of that name. */
  [field: string]: unknown;
}

export interface Intent {
  id: string;
  deed: Deed;
  actor: Being;
  targets: Being[];
  item: string | undefined;
  input: Record<string, unknown>;
  /** Why objections are passed over: a GM insists, or a die chose the target after the deed was approved. */
  force?: "gm" | "stray" | undefined;
}

export const VISIBILITY_FIELD: Field = {
  name: "visibility",
  type: "choice",
  choices: choicesOf("Visibility", VISIBILITIES),
};

function targetsOf(id: string, deed: Deed, actor: Being, { target, targets, item, dialog }: DeedOptions): Being[] {
  if (!deed.targets) return [];
  const given: unknown = targets ?? target;
  if (given === undefined && !item && isOwnWayOut(id, deed, actor)) return [actor];
  const listed = given === undefined ? usualTargets(deed, actor, dialog !== false) : [given ?? []].flat();
  const chosen = beingsAmong(
    listed.map((one: unknown) => (isBeing(one) && !one.pack ? one : refuse("UMBRAL.Refusal.NotTarget"))),
  );
  return deed.targets.many ? chosen : chosen.slice(0, 1);
}

/** Adding a condition or an amount rolls nothing, so the chat's mode is ignored: only a player's actor makes it public. */
function usualVisibility(deed: Deed, actor: Being): Visibility {
  if (deed.visibility) return deed.visibility;
  if (deed.applies === "now") return actor.hasPlayerOwner ? "public" : "gm";
  return currentVisibility();
}

function isOnlyWarned(intent: Intent): boolean {
  const { warnings } = intent.deed;
  const objection = warnings && prepareIntent(intent).objection;
  return typeof objection === "object" && !!warnings?.includes(objection.key);
}

export function intentFor(deed: Deed, actor: Being, options: DeedOptions, id = ""): Intent {
  if (actor.pack) refuse("UMBRAL.Refusal.InPack", { name: actor.name });
  if (!actor.isOwner && !deed.open) refuse("UMBRAL.Refusal.NotOwner", { name: nameOf(actor) });
  if (deed.gmOnly && !game.user.isGM) refuse("UMBRAL.Refusal.GmOnly");
  const input = { ...options, visibility: options.visibility ?? usualVisibility(deed, actor) };
  const force = options.force && game.user.isGM ? "gm" : undefined;
  const intent: Intent = {
    id,
    deed,
    actor,
    targets: targetsOf(id, deed, actor, options),
    item: options.item,
    input,
    force,
  };
  const isGmMacro = game.user.isGM && options.dialog === false && options.force === undefined;
  return isGmMacro && isOnlyWarned(intent) ? { ...intent, force: "gm" } : intent;
}

export function intentOf(id: string, actor: Being, options: DeedOptions): Intent {
  const deed = deedById(id) ?? refuse("UMBRAL.Refusal.Unknown", { value: quoted(id) });
  const item = actor.items.get(options.item ?? "");
  return intentFor(aimedWith(deed, item && itemStateOf(item)), actor, options, id);
}

export function prepareIntent({ id, deed, actor, targets, item, input }: Intent): Prepared {
  // A Shift-click skips the dialog but not its limits, and says so with `strict`.
  const dialog =
    input.dialog === false && !input.strict ? undefined : { last: () => lastParamsOf(id, actor.uuid, item) };
  return prepare(deed, { ...situationOf(actor, targets, item), dialog }, input);
}

/** The prepared deed, or a refusal that says what stands in its way. */
export function approve(intent: Intent): Prepared {
  if (intent.item && !intent.actor.items.has(intent.item)) refuse("UMBRAL.Refusal.Taken");
  const prepared = prepareIntent(intent);
  const obstacle = Object.values(prepared.errors)[0] ?? (intent.force ? undefined : prepared.objection);
  if (obstacle) throw new Refusal(obstacle);
  return prepared;
}

export function visibilityOf({ input }: Intent): Visibility {
  const chosen = readField(VISIBILITY_FIELD, input.visibility);
  // The field has refused anything else by now.
  return isOneOf(VISIBILITIES, chosen) ? chosen : "self";
}

/** Whether a dialog would have anything to ask. Standing up, for one, is done at a click. */
export function hasQuestions(intent: Intent): boolean {
  const { check, fields, objection } = prepareIntent(intent);
  const { deed, input } = intent;
  // A list that a link has filled in is only a suggestion.
  const isSuggested = !!deed.targets?.many && input.dialog === true;
  const unchosen = isSuggested || (!!deed.targets && (input.targets ?? input.target) === undefined);
  const unfilled = fields.some(({ name, hidden }) => !hidden && input[name] === undefined);
  return !!check || unchosen || unfilled || (!!objection && game.user.isGM) || deed.applies === "click";
}

/** Lets the user fill in an intent, and resolves to null if they back out. Dialogs are a floor up, so it is handed in. */
export type Confirm = (intent: Intent) => Promise<true | null>;
