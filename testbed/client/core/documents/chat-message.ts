import type { Data } from "../../../common/objects.ts";
import { canvas } from "../canvas.ts";
import {
  commonFields,
  flag,
  IdField,
  number,
  optionalText,
  ReferenceField,
  subtypeFields,
} from "../data/document-fields.ts";
import { ArrayField, DataField, HTMLField, SchemaField, StringField, type Schema } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { bootstrap, generation } from "../environment.ts";
import { game } from "../game.ts";
import { fault, forbid } from "../strict.ts";
import { view } from "../view.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import { applyVisibility, chosenMode } from "./visibility.ts";

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerHints {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: TokenDocument | null;
  alias?: string;
}

class RollField extends DataField {
  protected override cast(roll: unknown): string {
    return typeof roll === "string" ? roll : JSON.stringify(roll);
  }
  protected override check(json: unknown): string | undefined {
    return (JSON.parse(json as string) as Data).evaluated ? undefined : "must be an evaluated roll";
  }
  override initialize(json: unknown): Roll {
    return Roll.fromJSON(json as string);
  }
}

export class ChatMessage extends Document {
  declare type: string;
  declare author: User | null;
  declare speaker: Speaker;
  declare content: string;
  declare flavor: string;
  declare rolls: Roll[];
  declare whisper: string[];
  declare blind: boolean;
  declare timestamp: number;

  static override documentName = "ChatMessage";

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      ...subtypeFields("ChatMessage"),
      author: Object.assign(new ReferenceField("User"), { initial: bootstrap.userId }),
      speaker: new SchemaField({
        scene: new IdField(),
        actor: new IdField(),
        token: new IdField(),
        alias: new StringField(),
      }),
      content: new HTMLField(),
      flavor: new HTMLField(),
      title: new StringField(),
      rolls: new ArrayField(new RollField()),
      whisper: new ArrayField(new IdField()),
      blind: flag(),
      style: number(0, { choices: [0, 1, 2, 3] }),
      timestamp: number(0, { initial: () => Date.now() }),
      sound: optionalText(),
    };
  }

  static override migrateData(source: Data): Data {
    for (const key of ["user", "roll"]) if (key in source) fault(`A message has no "${key}": use author and rolls.`);
    return source;
  }

  static applyRollMode(data: Data, mode: string): Data {
    return applyVisibility(data, mode);
  }
  static applyMode(data: Data, mode?: string): Data {
    return applyVisibility(data, mode);
  }

  static getWhisperRecipients(name: string): User[] {
    if (/^[gd]m$/i.test(name)) return game.users.filter(({ isGM }) => isGM);
    return game.users.filter((user) => (name === "players" ? !user.isGM : user.name === name));
  }

  static getSpeaker({ scene, actor, token, alias }: SpeakerHints = {}): Speaker {
    const speaking = token ?? (actor ? actor.token : canvas.tokens.controlled[0]?.document);
    const character = speaking?.actor ?? actor ?? game.user.character;
    return {
      scene: (speaking?.parent ?? scene ?? canvas.scene)?.id ?? null,
      actor: character?.id ?? null,
      token: speaking?.id ?? null,
      alias: alias ?? speaking?.name ?? character?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker?: Speaker): Actor | null {
    return (
      game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token)?.actor ?? game.actors.get(speaker?.actor) ?? null
    );
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }
  get isAuthor(): boolean {
    return this.author === game.user;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }
  /** Everyone sees that a private roll was made. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }
  get isContentVisible(): boolean {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  renderHTML(options: Data = {}): Promise<HTMLElement> {
    return view.renderMessage(this, options);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = chosenMode(options);
    // 13 is only relied on to apply the option to rolls.
    if (mode && (generation === 14 || this.isRoll)) this.updateSource(applyVisibility({ whisper: this.whisper }, mode));
  }
}

forbid(
  "ChatMessage",
  ChatMessage,
  [generation === 13 ? "applyMode" : "applyRollMode"],
  "does not belong to this generation",
);
forbid("ChatMessage", ChatMessage.prototype, ["user", "roll", "getHTML"], "is deprecated");
