import { type Checks, ensure, ensureBecomes, ensureSame, ensureTranslated } from "../check.ts";
import { posted, QUIETLY } from "../scratch.ts";
import { landedAttack } from "./rolls.ts";
import { click } from "./sheets.ts";

export async function drawn(message: ChatMessage.Implementation): Promise<HTMLElement> {
  const card = (await message.renderHTML()).querySelector<HTMLElement>(".umbral-card");
  ensure(card && card.querySelector(".umbral-title"), "the card is not drawn");
  return card;
}

export const cards: Checks = {
  async "a card for oneself is whispered, and shows its outcome"(scratch) {
    const card = await posted((await scratch.being()).rollCheck({ ...QUIETLY, characteristic: "will" }));
    ensureSame("recipients", card.whisper, [game.user.id]);
    const element = await drawn(card);
    ensure(element.querySelector(".umbral-outcome"), "the card shows no outcome");
    ensureTranslated(element);
  },

  async "Apply takes the damage once, and Undo gives it back"(scratch) {
    const target = await scratch.being("creature");
    const stamina = (): number => target.system.stamina.value;
    const full = stamina();
    const card = await landedAttack(scratch, target);
    const hurt = full - (card.rolls[1]?.total ?? NaN);
    ensureSame("Stamina before Apply", stamina(), full);
    click(await drawn(card), "[data-action=apply]");
    await ensureBecomes("Stamina after Apply", stamina, hurt);
    await card.applyChanges();
    ensureSame("Stamina after a second Apply", stamina(), hurt);
    click(await drawn(card), "[data-action=undo]");
    await ensureBecomes("Stamina after Undo", stamina, full);
  },

  async "undoing a hit keeps a later one"(scratch) {
    const being = await scratch.being();
    const first = await posted(being.perform("damage", { ...QUIETLY, amount: 3 }));
    await posted(being.perform("damage", { ...QUIETLY, amount: 4 }));
    ensure(await first.undoChanges(), "Undo was refused");
    await ensureBecomes("Stamina", () => being.system.stamina.value, being.system.stamina.max - 4);
  },

  async "an applied hit can be given to another target"(scratch) {
    const [first, second] = [await scratch.being("creature"), await scratch.being("creature")];
    const card = await landedAttack(scratch, first);
    await card.applyChanges();
    ensure(await card.mend({ target: second.uuid }), "the correction was refused");
    const lost = (): string => [first, second].map(({ system: { stamina } }) => stamina.max - stamina.value).join();
    await ensureBecomes("Stamina lost", lost, `0,${card.rolls[1]?.total}`);
  },

  /** It is never posted, since everyone would see it. */
  async "the welcome card has its buttons"() {
    const data: ChatMessage.CreateData = {
      type: "card",
      system: { deed: "welcome", heading: { text: { key: "UMBRAL.Welcome.Title" } } },
    };
    const card = await drawn(new ChatMessage.implementation(data));
    ensure(card.querySelector("[data-action=bringInTribe]"), "it does not offer the tribe");
    ensureTranslated(card);
  },

  async "a card survives JSON"(scratch) {
    const card = await landedAttack(scratch, await scratch.being("creature"));
    const copy = new ChatMessage.implementation(JSON.parse(JSON.stringify(card)) as ChatMessage.CreateData);
    ensureSame("the copy's data", copy.toObject().system, card.toObject().system);
    ensureSame("the copy's text", (await drawn(copy)).textContent, (await drawn(card)).textContent);
  },
};
