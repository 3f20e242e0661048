/** Time is lived on plain data with the world's calendar, because moving the clock would reach every real character. */
import { daysPerYear, worldOf } from "../../platform/calendar.ts";
import { passage, spanOf } from "../../rules/time/passage.ts";
import { DAY } from "../../rules/vocabulary.ts";
import { beginEdit, commit } from "../../writer/store.ts";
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
    const edit = beginEdit(being);
    const { draft } = edit;
    const { age, stamina, livedUntil } = being.system;
    const days = daysPerYear() + 1;
    const larder = { food: days + 1, water: null, members: [being.uuid], dayStart: livedUntil };
    draft.stats.stamina.value -= 5;
    Array.from(passage([{ draft, driven: true, log: [] }], [larder], livedUntil, spanOf(days * DAY), worldOf()));
    await commit([edit]);
    ensureAll({
      Stamina: [being.system.stamina.value, stamina.max],
      age: [being.system.age, age + 1],
      food: [larder.food, 1],
    });
  },
};
