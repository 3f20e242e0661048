import { drawCard } from "../chat/card-element.ts";
import type { CardModel } from "../data/card.ts";
import { answer } from "../deeds/answer.ts";
import type { DeedOptions } from "../deeds/intent.ts";
import { DeedDialog } from "../dialogs/deed-dialog.ts";
import { explaining } from "../platform/i18n.ts";
import { refuse } from "../rules/label.ts";
import { requestApply } from "../writer/cards/apply.ts";
import { type Correction, requestCorrection } from "../writer/cards/correct.ts";
import { requestJump } from "../writer/time/clock.ts";
import { requestCardSpan } from "../writer/time/spans.ts";
import { requestUndo } from "../writer/undo.ts";

export type CardMessage = UmbralChatMessage & { system: CardModel };

async function succeeds(request: () => Promise<unknown>): Promise<boolean> {
  return (await explaining(request)) !== null;
}

export class UmbralChatMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  isCard(): this is CardMessage {
    return this.type === "card";
  }

  /** Applies what this user may apply. Resolves to false, with a notification, if anything is left. */
  applyChanges({ quietly = false } = {}): Promise<boolean> {
    // All that a request to rest has to apply is its time.
    if (this.isCard() && this.system.deed === "rest") return this.spendTime();
    return succeeds(() => requestApply({ card: this.id ?? "", quietly }));
  }

  /** Rolls what the card asks of this actor. */
  async answer({ uuid }: { uuid: string }, options: DeedOptions = {}): Promise<boolean> {
    return (
      this.isCard() &&
      !!(await explaining(() => answer(this as unknown as CardMessage, uuid, options, DeedDialog.confirm)))
    );
  }

  /** Moves the clock by the time that the card asks for, once. */
  spendTime(): Promise<boolean> {
    return succeeds(() => requestCardSpan({ card: this.id ?? "" }));
  }

  /** With `later`, a GM also undoes whichever later cards are in the way. */
  undoChanges({ later = false } = {}): Promise<boolean> {
    return succeeds(() => requestUndo({ card: this.id ?? "", later }));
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

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (content && this.isCard()) await drawCard(this as unknown as CardMessage, content);
    return element;
  }
}
