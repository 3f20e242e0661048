// What the users do. Each action makes its random choices at once, and adds to the tally when it has run.
import { expect } from "@playwright/test";
import { cardsOfStep } from "../support/combat.ts";
import { notifications } from "../support/core.ts";
import { enter } from "../support/sheets.ts";
import { dialogField, rigD6 } from "../support/world.ts";
import { type Camp, staminaOn, type TalliedCard } from "./camp.ts";
import type { Client } from "./schedule.ts";

/** Older cards may have had their receipts dropped, and are then rightly refused. */
const RECENT_CARDS = 10;

const until = ({ page }: Client, holds, argument) => page.waitForFunction(holds, argument, { polling: 10 });
const hearsOf = (client: Client, id: string) => until(client, (id) => game.messages.has(id), id);
const ownersOf = ({ gms }: Camp, { owner }: { owner?: Client }) => (owner ? [owner, ...gms] : gms);

function attack(camp: Camp) {
  const { random, schedule } = camp;
  const [attacker, target] = random.shuffled(camp.beings);
  const client = random.pick(ownersOf(camp, attacker));
  const dice = [random.between(3, 5), 6];
  const card: TalliedCard = { target, stamina: {}, applied: false };
  camp.cards.push(card);
  schedule.start({ shares: [client], holds: [card] }, async () => {
    await rigD6(client.page, ...dice);
    const { id, entries } = await client.page.evaluate(
      async ([attacker, target]) => {
        const message = await fromUuidSync(attacker).rollUnarmed({ target: fromUuidSync(target), dialog: false });
        return { id: message.id, entries: message.system.entries };
      },
      [attacker.uuid, target.uuid],
    );
    // A catastrophe falls on the attacker, whom the target's owner has no say over.
    if (entries.every(({ actor }) => actor === target.uuid)) Object.assign(card, { id, stamina: staminaOn(entries) });
  });
}

function changeStamina(camp: Camp, client: Client, target, change: number) {
  const card: TalliedCard = { target, stamina: { [target.uuid]: change }, applied: true };
  camp.cards.push(card);
  camp.schedule.start({ shares: [client], holds: [card] }, async () => {
    card.id = await client.page.evaluate(
      async ({ uuid, change }) => {
        const options = { amount: Math.abs(change), dialog: false, visibility: "public" };
        return (await fromUuidSync(uuid).perform(change > 0 ? "heal" : "damage", options)).id;
      },
      { uuid: target.uuid, change },
    );
  });
}

export function heal(camp: Camp, client = camp.random.pick([...camp.players, ...camp.gms])) {
  // A player's help to a stranger waits for a GM.
  changeStamina(
    camp,
    client,
    camp.random.pick(camp.players.includes(client) ? camp.hunters : camp.beings),
    camp.random.between(1, 9),
  );
}

function damage(camp: Camp) {
  const target = camp.random.pick(camp.beings);
  changeStamina(camp, camp.random.pick(ownersOf(camp, target)), target, -camp.random.between(1, 9));
}

/** Up to three users press the same button together. */
function press(camp: Camp, method: "applyChanges" | "undoChanges") {
  const card = camp.random.pick(camp.cards.slice(-RECENT_CARDS));
  if (!card) return damage(camp);
  const clients = camp.random.shuffled(ownersOf(camp, card.target)).slice(0, camp.random.between(1, 3));
  camp.schedule.start({ shares: clients, holds: [card] }, async () => {
    if (!card.id) return;
    await Promise.all(clients.map((client) => hearsOf(client, card.id)));
    await Promise.all(
      clients.map(async ({ user, page }) => {
        const done = await page.evaluate(([id, method]) => game.messages.get(id)[method](), [card.id, method]);
        const refusals = done ? [] : await notifications(page).allTextContents();
        expect(done, `${user}'s ${method} of ${JSON.stringify(card.stamina)}: ${refusals.join(" ")}`).toBe(true);
      }),
    );
    card.applied = method === "applyChanges";
  });
}

function toggleCondition(camp: Camp) {
  const being = camp.random.pick(camp.beings);
  const client = camp.random.pick(ownersOf(camp, being));
  const { uuid } = being;
  const had = camp.blinded.delete(uuid);
  if (!had) camp.blinded.add(uuid);
  camp.schedule.start({ shares: [client], holds: [being] }, async () => {
    await until(client, ({ uuid, had }) => fromUuidSync(uuid).statuses.has("blinded") === had, { uuid, had });
    await client.page.evaluate(
      async ([uuid, deed]) => void (await fromUuidSync(uuid).perform(deed, { status: "blinded", dialog: false })),
      [uuid, had ? "remove" : "afflict"],
    );
  });
}

function nextTurn({ schedule, gms }: Camp) {
  const [active] = gms;
  schedule.start({ shares: gms, holds: ["clock"] }, () =>
    cardsOfStep(active.page, () => active.page.evaluate(async () => void (await game.combat.nextTurn()))),
  );
}

function moveClock({ schedule, gms, random }: Camp) {
  const [client, seconds] = [random.pick(gms), random.between(1, 180)];
  schedule.start({ shares: gms, holds: ["clock"] }, () =>
    client.page.evaluate(async (seconds) => void (await game.time.advance(seconds)), seconds),
  );
}

/** A GM asks both hunters for a check, and rolls for one of them while both players roll. */
function askAndAnswer({ schedule, gms, random, hunters, players, requests }: Camp) {
  const gm = random.pick(gms);
  const answers = [...hunters.map(({ owner, uuid }) => [owner, uuid]), [gm, random.pick(hunters).uuid]];
  schedule.start({ shares: [gm, ...players] }, async () => {
    const id = await gm.page.evaluate(
      async (uuids) => {
        const targets = uuids.map((uuid) => fromUuidSync(uuid));
        return (await targets[0].perform("request", { targets, skill: "cold", dialog: false })).id;
      },
      hunters.map(({ uuid }) => uuid),
    );
    requests.push(id);
    await Promise.all(
      answers.map(async ([client, uuid]) => {
        await hearsOf(client, id);
        await client.page.evaluate(
          ([id, uuid]) => game.messages.get(id).answer({ uuid }, { dialog: false }),
          [id, uuid],
        );
      }),
    );
  });
}

function handOver({ schedule, random, hunters, tribe, flints }: Camp) {
  const { uuid, owner } = random.pick(hunters);
  const [from, to] = random.shuffled([uuid, tribe]).toSorted((a, b) => Number(!flints[a]) - Number(!flints[b]));
  const held = flints[from];
  if (!held) return;
  const quantity = random.between(1, held);
  flints[from] -= quantity;
  flints[to] += quantity;
  schedule.start({ shares: [owner], holds: [flints] }, async () => {
    await until(owner, ({ from, held }) => fromUuidSync(from).items.getName("Flint")?.system.quantity === held, {
      from,
      held,
    });
    await Promise.all([
      owner.page.evaluate(
        async ([from, to]) =>
          void (await fromUuidSync(to).sheet._onDropItem(
            new DragEvent("drop"),
            fromUuidSync(from).items.getName("Flint"),
          )),
        [from, to],
      ),
      held > 1 && enter(dialogField(owner.page, "quantity"), String(quantity)),
    ]);
  });
}

const apply = (camp: Camp) => press(camp, "applyChanges");
const undo = (camp: Camp) => press(camp, "undoChanges");

/** Dealt like a deck, so that even a short soak does everything. */
export const DECK: ((camp: Camp) => void)[] = [
  ...[attack, attack, attack, apply, apply, apply, apply, undo, undo, undo],
  ...[heal, heal, damage, toggleCondition, nextTurn, nextTurn, moveClock, askAndAnswer, handOver, handOver],
];
