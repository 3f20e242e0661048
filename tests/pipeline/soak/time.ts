// Turns, spans and a calendar, with a GM whose page may close at any write.
import { expect } from "vitest";
import { isLifeless, statusesWith } from "../../../src/rules/statuses/active.ts";
import { spanOf } from "../../../src/rules/time/span.ts";
import { DAY, HOUR, MINUTE } from "../support/index.ts";
import { hurtAndHeal } from "./cards.ts";
import { enterCards, enterTime, type Evening, newCards, statesOn } from "./evening.ts";

const clockOf = ({ gm }: Evening): number => gm.game.time.worldTime;

/** The GM starts something, and may lose their page on the way. The assistant takes over, unless they are out. */
async function riskingReload({ table, gm, assistant, random, story }: Evening, words: string, start: () => unknown) {
  const cut = random.pick([0, random.between(1, 7)]);
  const alone = cut > 0 && random.pick([true, false]);
  story.push(cut ? `${words}, and the GM${alone ? ", alone," : ""} reloads before write ${cut}` : words);
  if (alone) await table.leave(assistant);
  if (cut) void table.cutBefore(gm, cut);
  void start();
  await table.settle();
  table.cancelCut(gm);
  if (gm.closed) await table.reload(gm);
  if (alone) await table.reload(assistant);
}

export async function nextTurn(evening: Evening) {
  const { gm } = evening;
  const place = () => `${gm.game.combat.round} ${gm.game.combat.turn}`;
  const [from, before] = [clockOf(evening), place()];
  const [state] = await statesOn(gm, [gm.game.combat.combatant.actor.uuid]);
  await riskingReload(evening, `${state.name}'s turn ends`, () => gm.game.combat.nextTurn());
  const posted = newCards(evening);
  const idsOf = (deed: string) => posted.filter(({ system }) => system.deed === deed).map(({ id }) => id);
  const ended = place() !== before;
  const poisoned = !isLifeless(state) && statusesWith(state, "tick").length > 0;
  expect(!ended ? [0] : poisoned ? [1] : [0, 1], "the turn's cards").toContain(idsOf("endTurn").length);
  const cards = [...idsOf("endTurn"), ...idsOf("endRound")];
  enterCards(evening, cards, (at) => at === from);
  enterTime(evening, clockOf(evening) - from, posted);
  enterCards(evening, cards, (at) => at !== from);
  expect(evening.model.cards, "the turn's cards are applied").toEqual(expect.arrayContaining(cards));
}

export async function passTime(evening: Evening) {
  const { gm, random, hunters } = evening;
  const [from, hours, doing] = [
    clockOf(evening),
    random.pick([1, 8, 24, 75]),
    random.pick(["rest", "travel"] as const),
  ];
  await riskingReload(evening, `${hours} hours of ${doing}`, () =>
    gm.api.passTime({ actors: hunters.map((hunter) => gm.own(hunter)), hours, doing }),
  );
  const posted = newCards(evening);
  expect(clockOf(evening) - from, "all or nothing").toBe(posted.length * hours * HOUR);
  const span = { ...spanOf(hours * HOUR), doing, actors: hunters.map(({ uuid }) => uuid) };
  if (posted.length) enterTime(evening, span, posted);
}

/** Moves the clock, of which `behind` seconds were lived already. Resolves to the question, if the GMs are asked one. */
async function advance(evening: Evening, seconds: number, behind = 0) {
  const from = clockOf(evening);
  await riskingReload(evening, `the clock moves by ${seconds}`, () => evening.gm.game.time.advance(seconds));
  const posted = newCards(evening);
  const question = posted.find(({ system }) => system.kind === "jump");
  if (!question) enterTime(evening, Math.max(0, clockOf(evening) - from - behind), posted);
  return question;
}

async function answer(evening: Evening, question: { uuid: string }, seconds: number) {
  const { table, gm, assistant, random } = evening;
  const live = random.pick([true, false]);
  const words = live ? "live through it" : "only set the date";
  await riskingReload(evening, words, () => gm.own(question).answerJump({ live }));
  // This counts only if the first answer was lost.
  expect(await assistant.own(question).answerJump({ live })).toBe(true);
  await table.settle();
  enterTime(evening, live ? seconds : 0, newCards(evening));
}

/** A writer that closes before it has noted such a move takes with it the date that quiet ticks had reached. */
async function setDateAndReload(evening: Evening, seconds: number) {
  const { table, gm, story } = evening;
  story.push(`the clock moves by ${seconds}, and then the GM reloads`);
  await gm.game.time.advance(seconds);
  await table.settle();
  await table.reload(gm);
  return newCards(evening);
}

export async function tick(evening: Evening) {
  const seconds = evening.random.pick([1, 30, 10 * MINUTE, 50 * MINUTE, 5 * HOUR, DAY]);
  const question = await advance(evening, seconds);
  if (question) await answer(evening, question, seconds);
}

export async function jump(evening: Evening) {
  const { random } = evening;
  const seconds = random.between(31, 35) * DAY;
  const posted = await setDateAndReload(evening, seconds);
  expect(posted.map(({ system }) => system.kind)).toEqual(["jump"]);
  if (random.pick([true, false])) await hurtAndHeal(evening);
  await answer(evening, posted[0], seconds);
}

/** Then either a card accepts the earlier date, or the clock comes forward again and only the rest is lived. */
export async function goBack(evening: Evening) {
  const { random } = evening;
  const reached = clockOf(evening);
  expect(await setDateAndReload(evening, -random.pick([MINUTE, 3 * HOUR, 40 * DAY]))).toEqual([]);
  if (random.pick([true, false]) && (await hurtAndHeal(evening)).length) return;
  const more = random.pick([0, 20 * MINUTE]);
  while (clockOf(evening) < reached) {
    const behind = reached - clockOf(evening);
    const question = await advance(evening, behind + more, behind);
    if (question) await answer(evening, question, more);
  }
}
