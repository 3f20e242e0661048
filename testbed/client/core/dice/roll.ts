import { deepClone, getProperty, type Data } from "../../../common/objects.ts";
import { CONFIG } from "../config.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { applyVisibility, chosenMode, MODE_OPTION } from "../documents/visibility.ts";
import { bootstrap } from "../environment.ts";
import { fault, forbid } from "../strict.ts";
import { escapeHTML } from "../utils.ts";
import { view } from "../view.ts";
import type { Die, DieData } from "./die.ts";
import { parseFormula, type Formula } from "./formula.ts";

interface RollData {
  class: string;
  formula: string;
  options: Data;
  dice: DieData[];
  terms: DieData[];
  total?: number;
  evaluated: boolean;
}

interface RenderOptions {
  flavor?: string;
  template?: string;
  isPrivate?: boolean;
}

const CORE_TEMPLATE = "templates/dice/roll.hbs";

export class Roll {
  static CHAT_TEMPLATE = CORE_TEMPLATE;

  data: Data;
  options: Data;
  _evaluated = false;
  _total: number | undefined;
  readonly #parsed: Formula;

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") fault("A roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.#parsed = parseFormula(
      formula.replace(/@([\w.]+)/g, (_, path: string) => String(getProperty(data, path) ?? 0)),
    );
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static validate(formula: string): boolean {
    try {
      return Boolean(new Roll(formula));
    } catch {
      return false;
    }
  }

  /** Finds the class by its name, and runs its constructor again. */
  static fromData(data: RollData): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) fault(`The roll class ${data.class} is not in CONFIG.Dice.rolls.`);
    const roll = new Class(data.formula, {}, deepClone(data.options));
    roll.dice.forEach((die, index) => Object.assign(die, deepClone(data.terms[index])));
    return Object.assign(roll, { _total: data.total, _evaluated: data.evaluated });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as RollData);
  }

  get formula(): string {
    return this.#parsed.text;
  }
  get dice(): Die[] {
    return [...this.#parsed.dice];
  }
  get total(): number | undefined {
    return this._total;
  }
  get isDeterministic(): boolean {
    return !this.dice.length;
  }

  async evaluate(options: { maximize?: boolean; minimize?: boolean; allowInteractive?: boolean } = {}): Promise<this> {
    if ("async" in options) fault("Roll#evaluate has no async option.");
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated.`);
    this._evaluated = true;
    await Promise.resolve();
    for (const die of this.dice) {
      const draw = (): number => (options.minimize ? 1 : options.maximize ? die.faces : die.randomFace());
      die.results = Array.from({ length: die.number }, () => ({ result: draw(), active: true }));
    }
    this._total = this.#parsed.total();
    if (!Number.isFinite(this._total)) throw new Error(`The formula "${this.formula}" does not give a number.`);
    return this;
  }

  clone(): this {
    return new (this.constructor as typeof Roll)(this.formula, this.data, this.options) as this;
  }

  toJSON(): RollData {
    const { formula, options, total, _evaluated: evaluated } = this;
    const terms = this.dice.map((die) => ({ ...die }));
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }

  async toMessage(messageData: Data = {}, options: Data = {}): Promise<ChatMessage | Data | undefined> {
    const mode = chosenMode(options) ?? "roll";
    if (!this._evaluated) await this.evaluate();
    const defaults = { author: bootstrap.userId, content: String(this.total), sound: CONFIG.sounds.dice };
    const data = { ...defaults, ...messageData, rolls: [JSON.stringify(this)] };
    const Message = CONFIG.ChatMessage.documentClass as typeof ChatMessage;
    if (options.create === false) return new Message(applyVisibility(data, mode)).toObject();
    return Message.create(data, { [MODE_OPTION]: mode });
  }

  async getTooltip(): Promise<string> {
    const faces = this.dice.flatMap((die) =>
      die.values.map((value) => `<li class="roll die d${die.faces}">${value}</li>`),
    );
    return `<div class="dice-tooltip"><ol class="dice-rolls">${faces.join("")}</ol></div>`;
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false }: RenderOptions = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", flavor: null, user: bootstrap.userId, tooltip: "", total: "?" };
    const [tooltip, total] = [await this.getTooltip(), Math.round(Number(this.total) * 100) / 100];
    return { formula: this.formula, flavor: flavor ?? this.options.flavor, user: bootstrap.userId, tooltip, total };
  }

  async render({
    template = (this.constructor as typeof Roll).CHAT_TEMPLATE,
    ...options
  }: RenderOptions = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const context = await this._prepareChatRenderContext({ isPrivate: false, ...options });
    if (template !== CORE_TEMPLATE) return view.renderTemplate(template, context);
    const flavor = context.flavor ? `<div class="dice-flavor">${escapeHTML(context.flavor)}</div>` : "";
    const formula = `<div class="dice-formula">${escapeHTML(context.formula)}</div>`;
    const total = `<h4 class="dice-total">${escapeHTML(context.total)}</h4>`;
    return `<div class="dice-roll">${flavor}<div class="dice-result">${formula}${String(context.tooltip)}${total}</div></div>`;
  }
}

forbid("Roll", Roll.prototype, ["terms", "result", "alter", "reroll", "evaluateSync"], "is not modelled");
