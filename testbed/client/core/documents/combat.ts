import type { Data } from "../../../common/objects.ts";
import type { Collection } from "../collection.ts";
import { CONFIG } from "../config.ts";
import { commonFields, EmbeddedField, flag, number, ReferenceField, subtypeFields } from "../data/document-fields.ts";
import type { Schema } from "../data/fields.ts";
import { generation } from "../environment.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { forbid } from "../strict.ts";
import { escapeHTML } from "../utils.ts";
import type { Actor } from "./actor.ts";
import { ChatMessage } from "./chat-message.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";
import { runTurnEvents, turnEvent, type TurnState } from "./turn-events.ts";
import { MODE_OPTION } from "./visibility.ts";

interface InitiativeOptions {
  formula?: string | null;
  updateTurn?: boolean;
  messageOptions?: Data;
}

function turnState({ round, turn, combatant }: Combat): TurnState {
  return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
}

export class Combat extends Document {
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: Collection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  static override documentName = "Combat";
  static CONFIG_SETTING = "combatTrackerConfig";

  static override defineSchema(): Schema {
    const position = { round: number(0, { min: 0, integer: true }), turn: number(null, { min: 0, integer: true }) };
    const own = {
      scene: new ReferenceField("Scene"),
      active: flag(),
      sort: number(0),
      combatants: new EmbeddedField("Combatant"),
    };
    return { ...commonFields(), ...subtypeFields("Combat"), ...position, ...own };
  }

  get settings(): { skipDefeated: boolean } {
    return game.settings.get("core", Combat.CONFIG_SETTING) as { skipDefeated: boolean };
  }
  get started(): boolean {
    return this.round > 0;
  }
  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get isActive(): boolean {
    return this.active && (this.scene?.isView ?? true);
  }
  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.min(this.turn, Math.max(0, this.turns.length - 1));
    this.previous = this.current ?? turnState(this);
    this.current = turnState(this);
  }

  /** Called without `this`, as in core. */
  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.combatants.filter(({ token }) => token === actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  async activate(): Promise<this> {
    await Combat.updateDocuments(game.combats.map((combat) => ({ _id: combat.id, active: combat === this })));
    return this;
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }
  nextTurn(): Promise<this> {
    const turn = this.#firstToAct((this.turn ?? -1) + 1);
    return this.started && turn >= 0 ? this.#moveTo(this.round, turn, 1) : this.nextRound();
  }
  previousTurn(): Promise<this> {
    return this.turn ? this.#moveTo(this.round, this.turn - 1, -1) : this.previousRound();
  }
  nextRound(): Promise<this> {
    return this.#moveTo(this.round + 1, this.turn === null ? null : Math.max(0, this.#firstToAct(0)), 1);
  }
  async previousRound(): Promise<this> {
    if (!this.started) return this;
    return this.#moveTo(this.round - 1, this.round === 1 ? null : Math.max(0, this.turns.length - 1), -1);
  }

  #firstToAct(from: number): number {
    const { skipDefeated } = this.settings;
    return this.turns.findIndex(({ isDefeated }, turn) => turn >= from && !(skipDefeated && isDefeated));
  }

  async #moveTo(round: number, turn: number | null, direction: number): Promise<this> {
    const rounds = Math.max(round, 1) - Math.max(this.round, 1);
    const turns = rounds * this.turns.length + (turn ?? 0) - (this.turn ?? 0);
    const delta = rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
    const [changes, options] = [
      { round, turn },
      { direction, worldTime: { delta } },
    ];
    Hooks.callAll(round === this.round ? "combatTurn" : "combatRound", this, changes, options);
    await this.update(changes, options);
    return this;
  }

  rollAll(options?: InitiativeOptions): Promise<this> {
    const unrolled = this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
    return this.rollInitiative(
      unrolled.map(({ id }) => id),
      options,
    );
  }

  async rollInitiative(
    ids: string | string[],
    { formula, updateTurn = true, messageOptions }: InitiativeOptions = {},
  ): Promise<this> {
    const acting = this.combatant;
    const [updates, messages]: [Data[], Data[]] = [[], []];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const { id, actor, token, name, hidden } = combatant;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const speaker = ChatMessage.getSpeaker({ actor, token, alias: name });
      const data = { speaker, flavor: escapeHTML(name), flags: { core: { initiativeRoll: true } }, ...messageOptions };
      const mode = hidden ? { 13: "gmroll", 14: "gm" }[generation] : undefined;
      updates.push({ _id: id, initiative: roll.total });
      messages.push((await roll.toMessage(data, { create: false, [MODE_OPTION]: mode })) as Data);
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    if (updateTurn && acting) await this.update({ turn: this.turns.indexOf(acting) }, { turnEvents: false });
    await ChatMessage.implementation.createDocuments(messages);
    return this;
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (("round" in changed || "turn" in changed) && options.turnEvents !== false) void this._manageTurnEvents();
  }

  override _onCreateDescendantDocuments(_parent: unknown, _key: unknown, joined: unknown): void {
    if (game.user.isActiveGM) for (const combatant of joined as Combatant[]) void this._onEnter(combatant);
  }

  override _onDeleteDescendantDocuments(_parent: unknown, _key: unknown, removed: unknown): void {
    void this.#seeOff(removed as Combatant[]);
  }

  /** A fighter who is removed on their own turn gets no end to it, and their heir's starts. */
  async #seeOff(removed: Combatant[]): Promise<void> {
    const { previous, current, combatant: heir, round, turn } = this;
    if (game.user.isActiveGM) for (const combatant of removed) await this._onExit(combatant);
    if (!this.started || !heir || previous.combatantId === current.combatantId) return;
    await turnEvent(this, "_onStartTurn", heir, { round, turn, skipped: false });
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _manageTurnEvents(): Promise<void> {
    const { previous, current } = this;
    if (!this.started) return;
    await runTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onEnter(_combatant: Combatant): Promise<void> {}
  async _onExit(_combatant: Combatant): Promise<void> {}
  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
}

forbid("Combat", Combat.prototype, ["getCombatantByActor", "getCombatantByToken"], "is deprecated");
