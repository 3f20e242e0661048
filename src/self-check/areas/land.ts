/** A land's days are lived on plain data, because moving the clock would reach every real character. */
import { worldOf } from "../../platform/calendar.ts";
import { stateOf, tribeStateOf } from "../../platform/gather.ts";
import { drawMeeting, usableMeetingTable } from "../../platform/meetings.ts";
import { present } from "../../platform/present.ts";
import { daysPerYear } from "../../platform/seasons.ts";
import { almanacOf } from "../../platform/year.ts";
import { bookOf } from "../../rules/ledger/book.ts";
import { liveTogether, resultOf } from "../../rules/ledger/living.ts";
import { spanOf } from "../../rules/time/span.ts";
import { DAY, SEASONS } from "../../rules/vocabulary.ts";
import { type Checks, ensureAll, ensure, ensureSame } from "../check.ts";
import { succeeding } from "../luck.ts";
import { posted, QUIETLY } from "../scratch.ts";
import { withSheet } from "./sheets.ts";

const VALLEY = { land: "valley", stores: { food: 100, hides: 4 } };

export const land: Checks = {
  async "a year has four seasons, and a worker brings in food"(scratch) {
    const hunter = await scratch.being("character", { task: "hunt" });
    await scratch.item(hunter, { type: "clothing", system: { cold: 20 } });
    const band = await scratch.tribe([hunter], { land: "valley" });
    const world = { ...worldOf(), almanac: await almanacOf() };
    const books = [bookOf(stateOf(hunter)), bookOf(tribeStateOf(band))];
    const { lived } = resultOf(liveTogether(books, present(), [spanOf((daysPerYear() + 2) * DAY)], () => world));
    const days = lived.flatMap((one) => one.days ?? []);
    ensureAll({
      "seasons that ended": [
        new Set(days.filter(({ endsSeason }) => endsSeason).map(({ season }) => season)).size,
        SEASONS.length,
      ],
      "food was brought in": [days.some(({ brought }) => brought.food > 0), true],
    });
  },

  async "the sheet shows the weather, each task and the forecast"(scratch) {
    await withSheet(await scratch.tribe([await scratch.being()], VALLEY), (sheet) => {
      for (const part of ["[data-weather]", "select[data-task]", ".umbral-forecast p"])
        ensure(sheet.querySelector(part), `the sheet has no ${part}`);
    });
  },

  async "a kill is butchered into the stores, and Undo takes it out"(scratch) {
    const [butcher, kill] = [
      await scratch.being(),
      await scratch.being("creature", { yield: { food: 8 }, stamina: { value: 0 } }),
    ];
    const band = await scratch.tribe([butcher], VALLEY);
    const card = await posted(butcher.perform("butcher", { ...QUIETLY, target: kill }));
    ensure(await card.applyChanges(), "Apply was refused");
    ensure(Number(band.system.stores.food) > VALLEY.stores.food, "the stores did not grow");
    ensure(await card.undoChanges(), "Undo was refused");
    ensureSame("food", band.system.stores.food, VALLEY.stores.food);
  },

  async "a tunic is made from the compendium's recipe"(scratch) {
    const maker = await scratch.being();
    const band = await scratch.tribe([maker], VALLEY);
    const card = await succeeding((favoured) => maker.perform("make", { ...favoured, recipe: "hide-tunic" }));
    await card.applyChanges();
    ensure(
      maker.items.size + band.items.size === 1 && band.system.stores.hides < VALLEY.stores.hides,
      "no tunic was made of the hides",
    );
  },

  async "a party is listed only while it is away"(scratch) {
    const member = await scratch.being();
    const home = await scratch.tribe([], VALLEY);
    const party = await scratch.tribe([member], { partyOf: home.uuid });
    const away = party.visible;
    await party.update({ system: { members: [] } });
    ensureAll({ "listed while away": [away, true], "listed at home": [party.visible, false] });
  },

  async "a journey's meeting is drawn from the land's table"(scratch) {
    const { meeting } = await drawMeeting(await usableMeetingTable(await scratch.tribe([], VALLEY)));
    ensure((await fromUuid(meeting[0] ?? "")) instanceof TableResult, "no result was drawn");
  },
};
