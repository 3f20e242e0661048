// What the users do with cards, sheets and items.
import { expect } from "vitest";
import type { Client } from "../support/index.ts";
import { enterCards, type Evening, receiptsOf } from "./evening.ts";

const NOW = { dialog: false };
const AFFLICTIONS = [
  ["blinded", { hours: 3 }],
  ["stressed", { hours: 30 }],
  ["hysterical", { turns: 3 }],
  ["poisoned", {}],
  ["prone", {}],
] as const;

const userOf = ({ random, gms }: Evening, { owner }: { owner?: Client }) => random.pick(owner ? [owner, ...gms] : gms);

/** Several users act at once. The rules may refuse a deed, but a card that was posted is applied. */
async function perform(evening: Evening, count: number, deedFor: (actor) => [string, Promise<{ id: string } | null>]) {
  const { table, random, beings, story } = evening;
  const deeds = Array.from({ length: count }, async () => {
    const being = random.pick(beings);
    const client = userOf(evening, being);
    const [words, deed] = deedFor(client.own(being));
    const card = await deed;
    story.push(`${client.name}, on ${being.name}: ${words} (${card?.id ?? "refused"})`);
    return card?.id ?? [];
  });
  const cards = (await Promise.all(deeds)).flat();
  await table.settle();
  enterCards(evening, cards);
  const applied = cards.filter((id) => evening.model.cards.includes(id));
  // Of two cards for one actor, the first may leave them too spent for the second, which has then gone stale.
  const actorsOf = (ids: string[]) => new Set(ids.map((id) => evening.gm.game.messages.get(id).system.actor));
  expect(actorsOf(applied)).toEqual(actorsOf(cards));
  return applied;
}

export async function hurtAndHeal(evening: Evening, count = evening.random.between(1, 3)) {
  const { random, waiting } = evening;
  const cards = await perform(evening, count, (actor) => {
    const [method, amount] = [random.pick(["applyDamage", "heal", "spendEffort"]), random.between(1, 14)];
    return [`${method} ${amount}`, actor[method](amount)];
  });
  waiting.push(...cards);
  return cards;
}

export function afflict(evening: Evening) {
  return perform(evening, 1, (actor) => {
    const [status, options] = evening.random.pick([...AFFLICTIONS]);
    return actor.statuses.has(status)
      ? [`remove ${status}`, actor.perform("remove", { status, ...NOW })]
      : [`${status} ${JSON.stringify(options)}`, actor.addCondition(status, options)];
  });
}

export function drink(evening: Evening) {
  return perform(evening, 1, (actor) => ["drink", actor.items.getName("Mead")?.use(NOW) ?? actor.heal(1)]);
}

export async function attack(evening: Evening) {
  const { table, random, beings, dice, waiting, story } = evening;
  const [attacker, target] = random.shuffled(beings);
  const client = userOf(evening, attacker);
  dice.loose = true;
  const card = await client.own(attacker).rollUnarmed({ target: client.own(target), bonus: 3, ...NOW });
  dice.loose = false;
  await table.settle();
  story.push(`${attacker.name} attacks ${target.name} (${card?.id ?? "refused"})`);
  if (!card) return;
  enterCards(evening, [card.id]);
  waiting.push(card.id);
}

/** Both GMs press Apply together. */
export async function apply(evening: Evening) {
  const { table, gm, gms, random, model, waiting, story } = evening;
  const card = random.pick(waiting.filter((id) => gm.game.messages.has(id) && !model.cards.includes(id)).slice(-4));
  if (!card) return;
  const answers = await Promise.all(gms.map(({ game }) => game.messages.get(card).applyChanges()));
  await table.settle();
  story.push(`apply ${card}: ${answers.join()}`);
  enterCards(evening, [card]);
}

/** Only later time can be in a card's way, and `later` clears the way. A refusal changes nothing. */
export async function undoCard(evening: Evening, card: string, later: boolean) {
  const { table, random, gms, model, beings, story } = evening;
  const client = random.pick(gms);
  const after = model.history.slice(model.history.findIndex((happening) => happening.card === card) + 1);
  const laterTime = after.flatMap((happening) => ("span" in happening && happening.card) || []);
  const before = table.snapshot();
  const done = await client.game.messages.get(card).undoChanges({ later });
  await table.settle();
  story.push(`undo ${card}${later ? " and later" : ""}: ${done || client.notifications.at(-1).text}`);
  if (!done) return expect([later, laterTime.length > 0, table.snapshot() === before]).toEqual([false, true, true]);
  const standing = beings.flatMap((being) => receiptsOf(evening, being)).map((receipt) => receipt.card);
  for (const gone of [card, ...(later ? laterTime.filter((id) => !standing.includes(id)) : [])]) model.drop(gone);
}

/** The cards that stand, are still in the chat, and concern somebody who is still there. */
export function undoableCards({ gm, model, beings }: Evening) {
  const matters = (happening) => !happening.actor || beings.some(({ uuid }) => uuid === happening.actor);
  const cards = model.history.filter(matters).map(({ card }) => card);
  return [...new Set(cards)].filter((card) => gm.game.messages.has(card));
}

export async function undo(evening: Evening) {
  const { random } = evening;
  const card = random.pick(undoableCards(evening).slice(-random.pick([3, 10, 100])));
  if (card) await undoCard(evening, card, random.pick([true, false]));
}

export async function editSheet(evening: Evening) {
  const { table, random, beings, model, story } = evening;
  const being = random.pick(beings);
  const actor = userOf(evening, being).own(being);
  const [typed, amount] = [random.between(15, 40), random.between(1, 5)];
  if (random.pick([true, false]) && typed !== actor.system.stamina.value) {
    story.push(`type ${typed} Stamina on ${being.name}`);
    await actor.update({ "system.stamina.value": typed });
    model.history.push({ card: "", actor: being.uuid, typed });
  } else {
    story.push(`type -${amount} Stamina on ${being.name}`);
    await actor.modifyTokenAttribute("stamina", -amount, true);
    model.history.push({ card: "", entry: "", actor: being.uuid, changes: [{ kind: "damage", amount }] });
  }
  await table.settle();
}

export async function handOver({ table, gm, random, hunters, tribe, story }: Evening) {
  const hunter = random.pick(hunters);
  const [from, to] = random.shuffled([hunter, tribe]).map((holder) => hunter.owner.own(holder));
  const flint = from.items.getName("Flint");
  if (!flint) return;
  const quantity = random.between(1, flint.system.quantity);
  const { requestHandover } = await hunter.owner.import("writer/later-jobs.ts");
  const cut = random.between(1, 8);
  story.push(`${from.name} hands ${quantity} flints to ${to.name}, and the GM reloads before write ${cut}`);
  void table.cutBefore(gm, cut);
  await requestHandover({ item: flint.uuid, to: to.uuid, quantity, id: gm.foundry.utils.randomID() });
  await table.reload(gm);
}

/** Deletes something that cards may refer to. */
export async function deleteSomething(evening: Evening) {
  const { table, gm, random, hunters, beings, extras, model, story } = evening;
  const [kind, hunter] = [random.pick(["card", "card", "being", "Mead", "Flint"]), random.pick(hunters)];
  const item = gm.own(hunter).items.getName(kind);
  const card = random.pick(undoableCards(evening));
  if (item) {
    story.push(`delete ${hunter.name}'s ${kind}`);
    if (kind === "Flint") evening.flints -= item.system.quantity;
    else model.history.push({ card: "", actor: hunter.uuid, discarded: item.id });
    await item.delete();
  } else if (kind === "being" && extras.length) {
    const [being] = extras.splice(random.between(0, extras.length - 1), 1);
    story.push(`delete ${being.name}`);
    beings.splice(beings.indexOf(being), 1);
    await (gm.own(being).token ?? gm.own(being)).delete();
  } else if (card) {
    story.push(`delete ${card}`);
    await gm.game.messages.get(card).delete();
  }
  await table.settle();
}
