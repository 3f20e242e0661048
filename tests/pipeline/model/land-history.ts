// A history on a land: work and cold, kills and things made, parties, journeys, and spans that stop and go on.
import { spanOf } from "../../../src/rules/time/span.ts";
import { LANDS, TASKS } from "../../../src/rules/vocabulary.ts";
import { HOUR } from "../support/index.ts";
import { History } from "./history.ts";

const RECIPES = ["torch", "hide-tunic", "stone-spear"];

export class LandHistory extends History {
  override cardActs = ["card", "card", "card", "passTime", "days", "butcher", "make", "move", "journey", "goOn"];
  override otherActs = ["poolEdit", "toggle", "sheetEdit", "handover", "tick", "tick", "orders", "orders"];

  member = () => this.pick(this.camp.beings.slice(0, 2));

  /** A task, something to make, or another land or none. */
  async orders() {
    const [actor, key, value] = this.pick([
      [this.member(), "task", this.pick(TASKS)],
      [this.member(), "making", { item: this.pick(RECIPES), days: 0 }],
      [this.camp.tribe, "land", this.pick(["", ...LANDS])],
    ]);
    const stored = actor.system[key];
    if (stored === value || (key === "making" && (stored.item === value.item || stored.days))) return;
    await this.edit(
      actor,
      `${key} ${JSON.stringify(value)}`,
      () => actor.update({ system: { [key]: value } }),
      () =>
        ({ stats }) => {
          if (key === "making") stats.making.item = value.item;
          else stats[key] = value;
        },
    );
  }

  async butcher() {
    const wolf = this.camp.beings.at(-1);
    if (!wolf.statuses.has("dead"))
      await this.card({ actor: wolf, id: "damage", options: { targets: [wolf], amount: 60 } });
    await this.card({ actor: this.member(), id: "butcher", options: { targets: [wolf] } });
  }

  make() {
    return this.card({ actor: this.member(), id: "make", options: { recipe: this.pick(RECIPES) } });
  }

  /** The party leaves, or comes home. */
  async move() {
    const { tribe, party, settled, sendParty, rejoin } = this.camp;
    const message = await settled(
      party.system.members.length
        ? rejoin(party)
        : sendParty(tribe, { members: [this.member().uuid], name: party.name }),
    );
    if (message) this.applied(message);
  }

  /** The oracle lives as long as the card did. Had the span stopped anywhere else, they would differ. */
  lived(message, span) {
    const { seconds, stops = [], stories = [] } = message.system.summary;
    this.events.push({ kind: "time", card: message.id, span: { ...span, seconds, stopEarly: false } });
    this.told.push(
      `${message.id} ${span.doing} ${seconds} s ${JSON.stringify([span.journey, stops.map(({ why }) => why)])}`,
    );
    for (const { why } of stops) this.met.add(why);
    if (this.camp.beings.some(({ statuses }) => statuses.has("chilled"))) this.met.add("chilled");
    if (stories.some(({ made }) => Object.keys(made).length)) this.met.add("made");
  }

  async days() {
    const { gm, settled, beings } = this.camp;
    const [actors, hours] = [beings.slice(0, 2), this.pick([20, 50, 120, 240])];
    const message = await settled(gm.api.passTime({ actors, hours, stopEarly: this.random() < 0.8 }));
    if (message)
      this.lived(message, { ...spanOf(hours * HOUR), doing: "rest", actors: actors.map(({ uuid }) => uuid) });
  }

  /** Undefined when nobody could set out. */
  spanOfJourney(journey) {
    try {
      return this.camp.spanFor(journey);
    } catch {
      return undefined;
    }
  }

  async journey() {
    const { tribe, party, settled, journey, gm } = this.camp;
    const band = party.system.members.length ? this.pick([tribe, party]) : tribe;
    const guide = gm.foundry.utils.fromUuidSync(this.pick(band.system.members));
    const [km, land] = [this.pick([10, 25, 45]), this.pick(LANDS)];
    const span = this.spanOfJourney({ tribe: band.uuid, guide: guide.uuid, km, done: 0, land });
    const message = span && (await settled(journey(band, { km, guide, land })));
    if (message) this.lived(message, span);
  }

  async goOn() {
    const { cards, settled } = this.camp;
    const waiting = cards("time").findLast(({ system }) => system.span.seconds && !system.spent);
    const rest = waiting && structuredClone(waiting.system.span);
    const span = rest?.journey ? this.spanOfJourney(rest.journey) : rest;
    if (!span) return;
    await settled(waiting.spendTime());
    if (!waiting.system.spent) return;
    this.lived(cards("time").at(-1), span);
    this.met.add("goOn");
  }
}
