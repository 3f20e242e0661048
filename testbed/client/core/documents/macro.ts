import type { Data } from "../../../common/objects.ts";
import { canvas } from "../canvas.ts";
import { directoryFields, optionalText, ReferenceField, text } from "../data/document-fields.ts";
import { StringField, type Schema } from "../data/fields.ts";
import { bootstrap } from "../environment.ts";
import { game } from "../game.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";

const AsyncFunction = (async () => undefined).constructor as FunctionConstructor;

export class Macro extends Document {
  declare type: "script" | "chat";
  declare img: string;
  declare command: string;

  static override documentName = "Macro";

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: Object.assign(new ReferenceField("User"), { initial: bootstrap.userId }),
      img: optionalText("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === game.user.id;
  }
  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) throw new Error(`You may not run the macro ${this.name}.`);
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const [actor, token] = [ChatMessage.getSpeakerActor(speaker), canvas.tokens.controlled[0] ?? null];
    const variables = { speaker, actor, token, character: game.user.character, scope, ...scope };
    // The braces let a script declare its own `actor` or `token`.
    return new AsyncFunction(...Object.keys(variables), `{${this.command}\n}`).apply(this, Object.values(variables));
  }
}
