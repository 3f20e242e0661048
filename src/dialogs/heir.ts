/** A GM gives a player one of the tribe's adults, as when their character has died. */
import { requireTribe } from "../deeds/party.ts";
import type { Tribe, Being } from "../documents/actor.ts";
import { isBeing } from "../platform/actors.ts";
import { stateOf } from "../platform/gather.ts";
import { t, explaining } from "../platform/i18n.ts";
import { plays, peopleOf, byAge, bereavedIn } from "../platform/kin.ts";
import { isOn } from "../platform/settings.ts";
import { isDead } from "../platform/status-effects.ts";
import { isAdult, ADULT_AGE } from "../rules/activities/family.ts";
import type { Choice } from "../rules/fields.ts";
import { parentsIn } from "../rules/kin.ts";
import { label, refuse } from "../rules/label.ts";
import { postCard } from "../writer/cards/post.ts";
import { ask } from "./fields-dialog.ts";

export interface HeirOptions {
  player?: User.Implementation;
  heir?: Actor.Implementation;
}

function heirsIn(tribe: Tribe): Being[] {
  const free = (one: Being): boolean => !game.users.some((user) => !user.isGM && plays(user, one));
  return peopleOf(tribe).filter((one) => isAdult(stateOf(one)) && !isDead(one) && free(one));
}

/** The children of a player's dead character come first. */
function heirChoices(tribe: Tribe, player: User.Implementation | undefined): Choice[] {
  const played = peopleOf(tribe).flatMap((one) => (player && plays(player, one) ? one.uuid : []));
  const isChild = ({ system }: Being): number => Number(parentsIn(system).some((uuid) => played.includes(uuid)));
  return byAge(heirsIn(tribe))
    .reverse()
    .sort((a, b) => isChild(b) - isChild(a))
    .map(({ uuid, name, system }) => ({
      value: uuid,
      label: label("UMBRAL.Format.Aside", { name, details: system.age }),
    }));
}

async function askWho(tribe: Tribe, given: HeirOptions): Promise<{ player: unknown; heir: unknown } | null> {
  const players = game.users.filter(({ isGM }) => !isGM);
  const likeliest = given.player ?? bereavedIn(tribe)[0] ?? players[0] ?? refuse("UMBRAL.Heir.NoPlayers");
  const heirs = heirChoices(tribe, likeliest);
  if (!heirs.length) refuse("UMBRAL.Heir.NoAdults", { name: tribe.name, age: ADULT_AGE });
  const users = players.map(({ id, name }) => ({ value: id, label: name }));
  const answers = await ask({
    title: t("UMBRAL.Heir.Title"),
    fields: [
      { name: "player", type: "choice", choices: users, initial: likeliest.id ?? "" },
      { name: "heir", type: "choice", choices: heirs, initial: given.heir?.uuid ?? heirs[0]?.value },
    ],
    preview: () => [{ text: label("UMBRAL.Heir.Effect") }],
  });
  return answers && { player: answers.player, heir: answers.heir };
}

/** It asks unless both are given. Resolves to the heir, or to null when it is cancelled or refused. */
export function giveHeir(given: Actor.Implementation, options: HeirOptions = {}): Promise<Being | null> {
  return explaining(async () => {
    const tribe = requireTribe(given);
    if (!isOn("family")) refuse("UMBRAL.Refusal.FamilyOff");
    const chosen =
      options.player && options.heir
        ? { player: options.player.id, heir: options.heir.uuid }
        : await askWho(tribe, options);
    if (!chosen) return null;
    // Either may have died or gone while the dialog was open.
    const player = game.users.find(({ id, isGM }) => id === chosen.player && !isGM) ?? refuse("UMBRAL.Heir.NoPlayers");
    const heir =
      heirsIn(tribe).find(({ uuid }) => uuid === chosen.heir) ?? refuse("UMBRAL.Heir.NotFree", { age: ADULT_AGE });
    await heir.update({ ownership: { ...heir.ownership, [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
    const { character } = player;
    if (!isBeing(character) || isDead(character)) await player.update({ character: heir.id });
    const text = label("UMBRAL.Heir.Given", { player: player.name, name: heir.name });
    await postCard(
      { deed: "heir", heading: { text }, img: heir.img ?? "", time: game.time.worldTime },
      { visibility: "public" },
    );
    return heir;
  });
}
