/** The flow of every deed: gather state, ask, roll, let the rules decide, post a card. */
import { DeedDialog } from "../apps/deed-dialog.ts";
import { rollCheck, rollLog } from "../dice/rollers.ts";
import type { Being } from "../documents/actor.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { isBeing, nameOf, targetedBeings } from "../platform/actors.ts";
import { situationOf } from "../platform/gather.ts";
import { currentVisibility } from "../platform/generation.ts";
import { explaining } from "../platform/i18n.ts";
import { iconPath } from "../platform/system.ts";
import type { Deed } from "../rules/deeds/deed.ts";
import { choicesOf, type Field, readField } from "../rules/deeds/fields.ts";
import { deedById } from "../rules/deeds/index.ts";
import { prepare, type Prepared } from "../rules/deeds/prepare.ts";
import { Refusal, refuse } from "../rules/label.ts";
import { quoted } from "../rules/typed-input.ts";
import { VISIBILITIES, type Visibility } from "../rules/vocabulary.ts";
import { postCard, recordOf } from "./post.ts";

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

/** A deed as the user has asked for it so far. */
export interface Intent {
  id: string;
  deed: Deed;
  actor: Being;
  targets: Being[];
  item: string | undefined;
  input: Record<string, unknown>;
}

export const VISIBILITY_FIELD: Field = {
  name: "visibility",
  type: "choice",
  choices: choicesOf("Visibility", VISIBILITIES),
};

export function prepareIntent({ deed, actor, targets, item, input }: Intent): Prepared {
  return prepare(deed, situationOf(actor, targets, item), input);
}

function targetsOf(deed: Deed, actor: Being, { target, targets }: DeedOptions): Being[] {
  if (!deed.targets) return [];
  const given: unknown[] | undefined = targets
    ? [targets].flat()
    : target === undefined
      ? undefined
      : target
        ? [target]
        : [];
  const chosen =
    given?.map((one) => (isBeing(one) ? one : refuse("UMBRAL.Refusal.NotTarget"))) ??
    targetedBeings().filter((other) => deed.targets?.self || other.uuid !== actor.uuid);
  return deed.targets.many ? [...new Set(chosen)] : chosen.slice(0, 1);
}

function intentOf(id: string, actor: Being, options: DeedOptions): Intent {
  const deed = deedById(id) ?? refuse("UMBRAL.Refusal.Unknown", { value: quoted(id) });
  if (actor.pack) refuse("UMBRAL.Refusal.InPack", { name: actor.name });
  if (!actor.isOwner && !deed.open) refuse("UMBRAL.Refusal.NotOwner", { name: nameOf(actor) });
  const visibility = options.visibility ?? deed.visibility ?? currentVisibility();
  return {
    id,
    deed,
    actor,
    targets: targetsOf(deed, actor, options),
    item: options.item,
    input: { ...options, visibility },
  };
}

async function carryOut(intent: Intent, force: boolean): Promise<CardMessage | null> {
  const { id, deed, actor } = intent;
  const { situation, errors, objection, check } = prepareIntent(intent);
  const obstacle = Object.values(errors)[0] ?? (force && game.user.isGM ? undefined : objection);
  if (obstacle) throw new Refusal(obstacle);
  const visibility = readField(VISIBILITY_FIELD, intent.input.visibility) as Visibility;

  const checkRoll = check && (await rollCheck(check, situation.options.catastrophe));
  const { roll, rolls } = rollLog();
  const consequences = (await deed.resolve?.(situation, { outcome: checkRoll?.outcome, roll })) ?? {};
  const card = {
    deed: id,
    heading: { text: deed.title(situation) },
    img: situation.item?.img ?? iconPath(deed.icon),
    ...recordOf(situation, consequences),
  };
  return postCard(card, {
    speaker: actor,
    rolls: checkRoll ? [checkRoll, ...rolls] : rolls,
    visibility,
    applies: deed.applies,
  });
}

/** Resolves to the card, or to null when the deed is cancelled or refused. */
export function perform(id: string, actor: Being, options: DeedOptions = {}): Promise<CardMessage | null> {
  return explaining(async () => {
    const intent = intentOf(id, actor, options);
    if (options.dialog === false) return carryOut(intent, !!options.force);
    const confirmed = await DeedDialog.ask(intent);
    return confirmed && carryOut(confirmed.intent, confirmed.force);
  });
}
