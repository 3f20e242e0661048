// Plays a random history on the real pipeline, and writes down each event for the oracle.
import { seededRandom } from "../../../testbed/headless/random.ts";
import { spanOf } from "../../../src/rules/time/span.ts";
import { DAY, HOUR, MINUTE } from "../support/index.ts";
import { toggled } from "./oracle.ts";

const POOLS = ["stamina", "effort", "stun", "magic"];
/** A grapple is left out, because its other end is the writer's doing and not the card's. */
const TOGGLES = [
  "prone",
  "poisoned",
  "stunned",
  "asleep",
  "sick",
  "drunk",
  "hysterical",
  "unconscious",
  "hungry",
  "burning",
];
const CONDITIONS = [
  ...TOGGLES,
  "terrified",
  "trapped",
  "deranged",
  "sleepwalking",
  "blinded",
  "drugged",
  "immobilized",
];

export class History {
  events = [];
  /** A line for each thing done, to show with a failure. */
  told: string[] = [];
  /** What it has come across, so that the test can tell that nothing was left out. */
  met = new Set<string>();
  random: () => number;
  cardActs = ["card", "card", "card", "card", "card", "card", "card", "passTime"];
  otherActs = ["poolEdit", "toggle", "sheetEdit", "handover", "tick", "tick", "tick"];

  constructor(
    readonly camp,
    seed: number,
  ) {
    this.random = seededRandom(seed);
  }

  number = (min: number, max: number) => min + Math.floor(this.random() * (max - min + 1));
  pick = (list) => list[this.number(0, list.length - 1)];
  being = () => this.pick(this.camp.beings);
  shuffled = (list) =>
    list
      .map((one) => [this.random(), one])
      .sort(([a], [b]) => a - b)
      .map(([, one]) => one);

  /** A deed with everything that it could ask for. Ways out are picked among those that the patient has. */
  deed() {
    const [actor, target] = [this.being(), this.being()];
    const { STATUSES, DEEDS } = this.camp;
    const ways = (who, key) => [...who.statuses].flatMap((status) => STATUSES[status][key] ?? []);
    const common = [
      "damage",
      "damage",
      "heal",
      "heal",
      "spendEffort",
      "afflict",
      "afflict",
      "attack",
      "hazard",
      "endTurn",
      "healing",
      "drink",
    ];
    const id = this.pick(
      this.pick([common, common, Object.keys(DEEDS), [...ways(actor, "exits"), ...ways(target, "aids"), "endTurn"]]),
    );
    const item = this.pick(
      actor.items.filter(({ type, system }) =>
        id === "attack" ? type === "weapon" : id === "power" ? type === id : system.use === id,
      ),
    );
    const options = {
      targets: DEEDS[id].targets?.many ? [...new Set([actor, target])] : [target],
      item: item?.id,
      amount: this.number(1, 16),
      status: this.pick(id === "remove" ? [...actor.statuses, "prone"] : CONDITIONS),
      ...this.pick([{}, { turns: this.number(1, 4) }, { hours: this.number(1, 30) }]),
      // The oracle has no map, so its fires burn nowhere. `hearth.test.ts` undoes those that have a place.
      ...(id === "fire" && { place: "nowhere" }),
      ...(id === "hazard" && { hazard: this.pick(["fall", "fire", "asphyxia", "cold"]), meters: this.number(1, 9) }),
      ...(["check", "opposed", "request", "ceremony"].includes(id) && {
        skill: this.pick(["courage", "cold", "melee"]),
      }),
      ...{ poultice: this.random() < 0.5, task: "Aim", favours: "Fish", word1: "a", word2: "b", word3: "c" },
    };
    return { actor, id, options };
  }

  async card({ actor, id, options } = this.deed()) {
    if (id === "rest") return;
    const message = await actor.perform(id, { ...options, dialog: false, force: true });
    if (!message) return;
    for (const ask of message.system.asks) await message.answer({ uuid: ask.actor }, { dialog: false, force: true });
    await message.applyChanges({ force: true });
    this.applied(message);
  }

  /** A thing that is received goes to the row that it was first given, which only the receipt knows. */
  applied(message) {
    const entries = this.camp
      .entryStates(message)
      .filter(({ receipt }) => receipt)
      .map(({ entry, receipt }) => ({
        ...entry,
        changes: entry.changes.map((change, index) => (change.kind === "receive" ? receipt.changes[index] : change)),
      }));
    if (!entries.length) return;
    const { id, system } = message;
    this.events.push({
      kind: "card",
      card: id,
      entries: structuredClone(entries),
      time: this.camp.now(),
      birthday: this.camp.dayOfYear(),
    });
    const brief = (key, value) => (key === "source" ? String(value).slice(0, 30) : value);
    this.told.push(
      `${id} ${system.deed} ${JSON.stringify(
        entries.map(({ name, changes }) => [name, changes]),
        brief,
      )}`,
    );
    this.met.add(system.deed);
  }

  /** `change` does to the oracle's state what `act` does to the document. */
  async edit(actor, text: string, act, changeFor) {
    const causes = () =>
      Object.entries(this.camp.subjectStateOf(actor).causes).flatMap(([status, list]) =>
        list.map((cause) => ({ status, ...cause })),
      );
    const before = causes();
    await this.camp.settled(act());
    // Later cards name causes by id, so the oracle's must get the ids that the real ones did.
    const fresh = causes().filter(
      ({ id, status }) => id.includes("-") && !before.some((old) => old.id === id && old.status === status),
    );
    const idOf = (test) => fresh.find(test)?.id.split("-")[0] ?? `edit${this.events.length}`;
    const change = changeFor(idOf(({ source }) => source === "manual"));
    this.events.push({ kind: "edit", actor: actor.uuid, id: idOf(({ source }) => source !== "manual"), change });
    this.told.push(`edit ${actor.name}: ${text}`);
  }

  async poolEdit() {
    const [actor, pool, moves] = [this.being(), this.pick(POOLS), this.random() < 0.5];
    const { value: current, max } = actor.system[pool];
    const typed = moves ? this.number(-12, 6) : this.number(-2, max);
    if (Math.min(max, moves ? current + typed : typed) === current) return;
    await this.edit(
      actor,
      `${pool} ${moves ? "by" : "to"} ${typed}`,
      () => actor.modifyTokenAttribute(pool, typed, moves),
      () =>
        ({ stats }) => {
          stats[pool].value = moves ? stats[pool].value + typed : typed;
        },
    );
  }

  async toggle() {
    const [actor, status] = [this.being(), this.pick(TOGGLES)];
    const causes = this.camp.stateOf(actor).causes[status] ?? [];
    if (causes.some(({ id }) => !id.includes("-"))) return;
    await this.edit(
      actor,
      `toggle ${status}`,
      () => actor.toggleStatusEffect(status),
      (id) => toggled(status, !causes.length, id),
    );
  }

  async sheetEdit() {
    const { tribe, beings } = this.camp;
    const [actor, group, key, value] = this.pick([
      [tribe, "stores", this.pick(["food", "water"]), this.number(0, 8)],
      [this.pick(beings.slice(0, -1)), "without", this.pick(["food", "water", "sleep"]), this.random() < 0.6],
    ]);
    if (actor.system[group][key] === value) return;
    await this.edit(
      actor,
      `${group}.${key} ${value}`,
      () => actor.update({ [`system.${group}.${key}`]: value }),
      () =>
        ({ stats }) => {
          stats[group][key] = value;
        },
    );
  }

  async handover() {
    const [giver, receiver] = this.shuffled([...this.camp.beings, this.camp.tribe]);
    const item = this.pick(giver.items.filter(({ system }) => system.quantity));
    if (!item) return;
    const count = this.pick([1, item.system.quantity]);
    const held = new Map(receiver.items.map(({ id, system }) => [id, system.quantity]));
    await this.camp.settled(
      this.camp.requestHandover({
        item: item.uuid,
        to: receiver.uuid,
        quantity: count,
        id: this.camp.gm.foundry.utils.randomID(),
      }),
    );
    const arrived = receiver.items.find(({ id, system }) => held.get(id) !== system.quantity);
    this.events.push({
      kind: "handover",
      from: giver.uuid,
      to: receiver.uuid,
      name: { from: item.id, to: arrived.id },
      count,
    });
    this.told.push(`${giver.name} gives ${receiver.name} ${count} ${item.name}`);
  }

  async passTime() {
    const actors = this.camp.beings.filter(() => this.random() < 0.6);
    const [doing, hours] = [this.pick(["rest", "sleep", "travel"]), this.pick([1, 8, 10, 30, 72])];
    const message = actors.length && (await this.camp.settled(this.camp.gm.api.passTime({ actors, doing, hours })));
    if (!message) return;
    this.events.push({
      kind: "time",
      card: message.id,
      span: { ...spanOf(hours * HOUR), doing, actors: actors.map(({ uuid }) => uuid) },
    });
    this.told.push(`${message.id} ${doing} ${hours} h: ${actors.map(({ name }) => name)}`);
  }

  /** The calendar moves. A move that is questioned is answered either way, and a move back is accepted. */
  async tick() {
    const { gm, tick, settled, agreeOnDate } = this.camp;
    const seconds = this.pick([MINUTE, MINUTE, 10 * MINUTE, 40 * MINUTE, 40 * MINUTE, 5 * HOUR, DAY, -3 * HOUR]);
    const posted = gm.game.messages.size;
    const fresh = (test) => gm.game.messages.contents.slice(posted).find(({ system }) => test(system));
    await tick(seconds);
    const question = fresh(({ kind }) => kind === "jump");
    const live = seconds > 0 && (!question || this.random() < 0.5);
    await settled(question ? question.answerJump({ live }) : agreeOnDate());
    const card = fresh(({ summary }) => summary)?.id;
    this.events.push(live ? { kind: "time", card, span: spanOf(seconds) } : { kind: "date", seconds });
    this.told.push(`${card ?? ""} ${live ? "tick" : "date"} ${seconds} s`);
  }

  /** With `cardsOnly`, undoing everything must lead back to the very start. */
  async play(length: number, cardsOnly: boolean) {
    const acts = cardsOnly ? this.cardActs : [...this.cardActs, ...this.otherActs];
    for (let tries = 0; this.events.length < length && tries < 3 * length; tries++) await this[this.pick(acts)]();
    await this.camp.table.settle();
  }
}
