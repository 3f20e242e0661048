/** Time is lived on plain data with the world's calendar, because moving the clock would reach every real character. */
import { daysPerYear, worldOf } from "../../platform/calendar.ts";
import { tribeStateOf } from "../../platform/gather.ts";
import { present } from "../../platform/present.ts";
import { bookOf } from "../../rules/ledger/book.ts";
import { liveTogether, resultOf } from "../../rules/ledger/living.ts";
import { spanOf } from "../../rules/time/span.ts";
import { DAY } from "../../rules/vocabulary.ts";
import { Desk } from "../../writer/desk.ts";
import { type Checks, ensureAll } from "../check.ts";

/** Enough to meet the default calendar's first leap years. */
const YEARS = 13;

export const time: Checks = {
  "the calendar finds a birthday in each year"() {
    const { calendar, components, worldTime } = game.time;
    const world = worldOf();
    let now = worldTime;
    const days = Array.from(
      { length: YEARS },
      () => calendar.timeToComponents((now = world.nextBirthday(100, now))).day,
    );
    ensureAll({
      "days, counting from 0": [days, days.map(() => Math.min(100, daysPerYear()) - 1)],
      today: [components.day, calendar.timeToComponents(worldTime).day],
    });
  },

  async "a year heals, ages and eats from the stores"(scratch) {
    const being = await scratch.being();
    const tribe = tribeStateOf(await scratch.tribe());
    tribe.stats.stores.food = daysPerYear() + 2;
    Object.assign(tribe.stats, { members: [being.uuid], livedUntil: present() });
    await being.update({ system: { stamina: { value: being.system.stamina.max - 5 } } });
    const { age, stamina } = being.system;
    const desk = new Desk();
    const [book, stores] = [desk.open(being), bookOf(tribe)];
    const year = { ...spanOf((daysPerYear() + 1) * DAY), actors: [being.uuid] };
    resultOf(liveTogether([book, stores], desk.now, [year], () => desk.world));
    await desk.commit();
    ensureAll({
      Stamina: [being.system.stamina.value, stamina.max],
      age: [being.system.age, age + 1],
      food: [stores.draft.stats.stores.food, 1],
    });
  },
};
