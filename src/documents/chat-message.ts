import { callToRoll } from "../chat/call-to-roll.ts";
import { drawCard, redrawCardsOf } from "../chat/card-element.ts";
import type { CardModel } from "../data/card.ts";
import { answer } from "../deeds/doors.ts";
import type { DeedOptions } from "../deeds/intent.ts";
import { confirmDeed } from "../dialogs/doors.ts";
import { explaining } from "../platform/i18n.ts";
import { refuse } from "../rules/label.ts";
import type { Applying } from "../writer/cards/apply.ts";
import type { Correction } from "../writer/cards/correct.ts";
import { requestJump } from "../writer/time/clock.ts";
import { requestApply, requestCardSpan, requestCorrection, requestUndo } from "../writer/later-jobs.ts";

export type CardMessage = UmbralChatMessage & { system: CardModel };

async function succeeds(request: () => Promise<unknown>): Promise<boolean> {
  return (await explaining(request)) !== null;
}

export class UmbralChatMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  isCard(): this is CardMessage {
    return this.type === "card";
  }

  /** Applies what this user may apply. Resolves to false, with a notification, if anything is left. */
  applyChanges({ quietly = false, force = false }: Applying = {}): Promise<boolean> {
    // All that a request to rest has to apply is its time.
    if (this.isCard() && this.system.deed === "rest") return this.spendTime();
    return succeeds(() => requestApply({ card: this.id ?? "", quietly, force }));
  }

  /** Rolls what the card asks of this actor. */
  async answer({ uuid }: { uuid: string }, options: DeedOptions = {}): Promise<boolean> {
    return (
      this.isCard() && !!(await explaining(() => answer(this as unknown as CardMessage, uuid, options, confirmDeed)))
    );
  }

  /** Moves the clock by the time that the card asks for, once. */
  spendTime(): Promise<boolean> {
    return succeeds(() => requestCardSpan({ card: this.id ?? "" }));
  }

  /** With `later`, a GM also undoes whichever later cards are in the way, and with `edited`, a birth whose child has been. */
  undoChanges({ later = false, edited = false } = {}): Promise<boolean> {
    return succeeds(() => requestUndo({ card: this.id ?? "", later, edited }));
  }

  /** Answers the question about a jump of the clock: the time is lived, or only the date is set. */
  answerJump({ live }: { live: boolean }): Promise<boolean> {
    return succeeds(() => requestJump({ card: this.id ?? "", live }));
  }

  mend(correction: Correction): Promise<boolean> {
    return succeeds(() => requestCorrection({ ...correction, card: this.id ?? "" }));
  }

  reveal(): Promise<boolean> {
    return succeeds(() =>
      game.user.isGM ? this.update({ blind: false, whisper: [] }) : refuse("UMBRAL.Refusal.GmOnly"),
    );
  }

  /** The card whose button began this one shows that button only while this one does not exist. */
  private redrawSource(): void {
    if (!this.isCard() || !this.system.follows) return;
    for (const uuid of [this.system.actor, ...this.system.targets.map((target) => target.uuid)]) redrawCardsOf(uuid);
  }

  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    super._onCreate(...args);
    if (this.isCard()) callToRoll(this as unknown as CardMessage);
    this.redrawSource();
  }

  protected override _onDelete(...args: Parameters<ChatMessage["_onDelete"]>): void {
    super._onDelete(...args);
    this.redrawSource();
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (content && this.isCard()) await drawCard(this as unknown as CardMessage, content);
    return element;
  }
}
