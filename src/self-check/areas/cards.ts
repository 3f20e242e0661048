import { type Checks, ensure, ensureBecomes, ensureSame, ensureTranslated } from "../check.ts";
import { posted, QUIETLY } from "../scratch.ts";
import { landedAttack } from "./rolls.ts";

export async function drawn(message: ChatMessage.Implementation): Promise<HTMLElement> {
  const card = (await message.renderHTML()).querySelector<HTMLElement>(".umbral-card");
  ensure(card?.querySelector(".umbral-title"), "the card is not drawn");
  return card as HTMLElement;
}

async function click(message: ChatMessage.Implementation, action: string): Promise<void> {
  const button = (await drawn(message)).querySelector<HTMLElement>(`[data-action=${action}]`);
  ensure(button, `the card has no ${action} button`);
  button.click();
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
    await click(card, "apply");
    await ensureBecomes("Stamina after Apply", stamina, hurt);
    await card.applyChanges();
    ensureSame("Stamina after a second Apply", stamina(), hurt);
    await click(card, "undo");
    await ensureBecomes("Stamina after Undo", stamina, full);
  },

  async "undoing a hit keeps a later one"(scratch) {
    const being = await scratch.being();
    const first = await posted(being.perform("damage", { ...QUIETLY, amount: 3 }));
    await posted(being.perform("damage", { ...QUIETLY, amount: 4 }));
    ensure(await first.undoChanges(), "Undo was refused");
    await ensureBecomes("Stamina", () => being.system.stamina.value, being.system.stamina.max - 4);
  },

  async "a card survives JSON"(scratch) {
    const card = await landedAttack(scratch, await scratch.being("creature"));
    const copy = new ChatMessage.implementation(JSON.parse(JSON.stringify(card)) as ChatMessage.CreateData);
    ensureSame("the copy's data", copy.toObject().system, card.toObject().system);
    ensureSame("the copy's text", (await drawn(copy)).textContent, (await drawn(card)).textContent);
  },
};
