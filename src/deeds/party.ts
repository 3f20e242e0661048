/** The cards by which a party leaves and rejoins. A party is a tribe actor that is made empty, and filled by its card. */
import type { Tribe } from "../documents/actor.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { actorAt, beingAt } from "../platform/actors.ts";
import { stateOf, tribeStateOf } from "../platform/gather.ts";
import { explaining, t } from "../platform/i18n.ts";
import { oneAtATime } from "../platform/one-at-a-time.ts";
import { iconPath } from "../platform/system.ts";
import { allTribes, bandMembersOf, homeOf, isIdleParty, isTribe } from "../platform/tribes.ts";
import {
  type Band,
  type Belonging,
  leaving,
  type Load,
  loadOf,
  problemOfLeaving,
  rejoining,
  SUPPLY_FIELDS,
} from "../rules/activities/party.ts";
import { entriesFrom } from "../rules/cards/card.ts";
import { isSame } from "../rules/changes/patch.ts";
import type { Impact } from "../rules/deeds/deed.ts";
import { type Field, readFields, textParam } from "../rules/fields.ts";
import { label, type Label, Refusal, refuse } from "../rules/label.ts";
import type { ActorState } from "../rules/state.ts";
import { recordOf, STORES } from "../rules/vocabulary.ts";
import { postCard } from "../writer/cards/post.ts";
import { quantityOf } from "../writer/stacks.ts";
import { agreeOnDate } from "../writer/time/dates.ts";

export const NAME_FIELD: Field = { name: "name", label: label("UMBRAL.Party.Name"), type: "text", optional: true };

/** Only a GM makes actors and moves the clock. A macro may hand over anything, and a dialog may outlive its tribe. */
export function requireTribe(given: unknown): Tribe {
  if (!game.user.isGM) refuse("UMBRAL.Refusal.GmOnly");
  if (!isTribe(given) || given.isToken) return refuse("UMBRAL.Party.NotTribe");
  if (given.pack) refuse("UMBRAL.Refusal.InPack", { name: given.name });
  return actorAt(given.uuid) ? given : refuse("UMBRAL.Refusal.Gone", { name: given.name });
}

export function bandOf(tribe: Tribe): Band {
  return { tribe: tribeStateOf(tribe), living: bandMembersOf(tribe).map(stateOf) };
}

export interface Departure {
  going: ActorState[];
  load: Load;
  name: string;
  problems: Label[];
}

/** Reads a dialog's input or a macro's. `members` holds UUIDs. */
export function departureOf(home: Tribe, input: Record<string, unknown>): Departure {
  const band = bandOf(home);
  const asked = [input.members ?? []].flat();
  const going = band.living.filter(({ uuid }) => asked.includes(uuid));
  const { params, errors } = readFields([...SUPPLY_FIELDS, NAME_FIELD], input);
  const load = loadOf(band, going, params);
  const strangers = asked
    .filter((uuid) => !going.some((one) => one.uuid === uuid))
    .map((uuid) => beingAt(uuid)?.name)
    .map((name) =>
      name ? label("UMBRAL.Party.NotMember", { name, tribe: home.name }) : label("UMBRAL.Refusal.NotTarget"),
    );
  const problem = [...strangers, ...Object.values(errors)][0] ?? problemOfLeaving(band, going, load);
  const usualName = going[0] ? t("UMBRAL.Party.Of", { name: going[0].name }) : "";
  return { going, load, name: textParam(params, "name") || usualName, problems: problem ? [problem] : [] };
}

async function emptyPartyFor(home: Tribe, name: string): Promise<Tribe> {
  const { stores, meetings } = home.system;
  const system = {
    partyOf: home.uuid,

    meetings,
    stores: recordOf(STORES, (store) => (stores[store] === null ? null : 0)),
  };
  const ownership = { ...home.ownership };
  const idle = allTribes().find((party) => homeOf(party) === home && isIdleParty(party));
  if (!idle) {
    const data = { type: "tribe", name, img: home.img, folder: home._source.folder, ownership, system } as const;
    return requireTribe(await Actor.implementation.create(data));
  }
  await idle.update({ name, system });
  // Merging would keep the users who have lost their rights since.
  if (!isSame(idle.ownership, ownership)) await idle.update({ ownership }, { diff: false, recursive: false });
  return idle;
}

async function post(deed: "party" | "rejoin", party: Tribe, impacts: Impact[]): Promise<CardMessage | null> {
  const card = {
    deed,
    heading: { text: label(deed === "party" ? "UMBRAL.Party.Leaves" : "UMBRAL.Party.Returns", { name: party.name }) },
    img: deed === "party" ? iconPath("footprint") : iconPath("campfire"),
    actor: party.uuid,
    time: game.time.worldTime,
    entries: entriesFrom(impacts, (uuid) => actorAt(uuid)?.name ?? ""),
  };
  const message = await postCard(card, { visibility: "public" });
  await message?.applyChanges({ quietly: true });
  return message;
}

const afterLastCard = oneAtATime();

/** Each card is worked out from what the one before it left, so a second click finds the party home already. */
function inTurn(task: () => Promise<CardMessage | null>): Promise<CardMessage | null> {
  return afterLastCard(() => explaining(task));
}

export function sendParty(tribe: Tribe, input: Record<string, unknown>): Promise<CardMessage | null> {
  return inTurn(async () => {
    await agreeOnDate();
    const home = requireTribe(tribe);
    const { going, load, name, problems } = departureOf(home, input);
    if (problems[0]) throw new Refusal(problems[0]);
    const party = await emptyPartyFor(home, name);
    const members = going.map(({ uuid }) => uuid);
    return post("party", party, leaving(tribeStateOf(home), party.uuid, members, load));
  });
}

function belongingsOf(party: Tribe): Belonging[] {
  return party.items.contents.flatMap((item) => {
    const count = quantityOf(item);
    return count ? [{ item: item.id ?? "", name: item.name, source: JSON.stringify(item.toObject()), count }] : [];
  });
}

export function rejoin(given: Actor.Implementation): Promise<CardMessage | null> {
  return inTurn(async () => {
    const party = requireTribe(given);
    const { name } = party;
    if (!party.system.partyOf) refuse("UMBRAL.Party.NotParty", { name });
    await agreeOnDate();
    const home = homeOf(party) ?? refuse("UMBRAL.Party.HomeGone", { name });
    const returning = party.system.members.filter((uuid) => beingAt(uuid));
    const impacts = rejoining(tribeStateOf(party), home.uuid, returning, belongingsOf(party));
    if (!impacts.some(({ changes }) => changes.length)) refuse("UMBRAL.Party.AtHome", { name });
    return post("rejoin", party, impacts);
  });
}
