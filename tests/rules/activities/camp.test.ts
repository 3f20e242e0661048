import { describe, expect, test } from "vitest";
import { actor, after, atTime, changed, clothing, occasion, PASS, prepareDeed, runDeed, statuses } from "../support.ts";
import { checkOf, DAY, ending, errorsOf, HOUR, MINUTE, people, secondsOf, strength } from "./support.ts";

const coldBonus = (state) => checkOf(state, "cold").bonus;

/** Everyone after one more card of an activity, which has an id of its own. */
async function afterCard(card: string, id: string, targets, outcome = "success") {
  const { impacts } = await runDeed(id, { targets, ...ending(outcome) });
  return targets.map((one, index) => changed(one, impacts[index].changes, occasion(card)));
}

describe("fire", () => {
  test.each([
    ["catastrophe", 0],
    ["failure", 0],
    ["success", 2],
    ["brilliant", 2],
    ["critical", 2],
  ])("a %s gives those near it +%i against cold", async (outcome, bonus) => {
    const result = await runDeed("fire", { targets: people(2), ...ending(outcome) });
    expect(result).toMatchObject({ outcome, ud: 7 });
    expect(result.targets.map(coldBonus)).toEqual([bonus, bonus]);
    expect(coldBonus(result.actor)).toBe(0);
  });

  test("it rolls Firemaking, on 3d6 with the Salamander, and takes 10 minutes", () => {
    const lighter = actor({ skills: { firemaking: 2 }, items: [strength("salamander", "skill.firemaking")] });
    expect(prepareDeed("fire").check).toMatchObject({ dice: 2, bonus: 0 });
    expect(prepareDeed("fire", { actor: lighter }).check).toMatchObject({ dice: 3, bonus: 2 });
    expect(secondsOf("fire", { targets: people(3) })).toBe(10 * MINUTE);
  });

  test("a Strength may name the activity and not the skill", () => {
    const lighter = actor({ items: [strength("ember", "activity.fire")] });
    expect(prepareDeed("fire", { actor: lighter }).check.dice).toBe(3);
    expect(checkOf(lighter, "firemaking").dice).toBe(2);
  });

  test("it warms for 8 hours or until they leave, and helps no other roll", async () => {
    const warm = await after("fire", actor(), PASS, { now: HOUR });
    expect(checkOf(warm, "intoxication").bonus).toBe(0);
    expect(coldBonus(atTime(warm, 9 * HOUR - 1))).toBe(2);
    expect(statuses(atTime(warm, 9 * HOUR))).toEqual([]);
    expect(statuses(await after("leaveFire", warm))).toEqual([]);
  });

  test("putting it out chills everyone at it, and nobody at another fire", async () => {
    const [first, second, far] = people(3);
    const here = await afterCard("here", "fire", [first, second]);
    const there = await afterCard("there", "fire", [far]);
    const { targets } = await runDeed("putOut", { actor: here[0], targets: [...here, ...there] });
    expect(targets.map(coldBonus)).toEqual([0, 0, 2]);
  });
});

describe("shelter", () => {
  test.each([
    ["catastrophe", 0],
    ["failure", 0],
    ["success", 2],
    ["brilliant", 2],
    ["critical", 4],
  ])("a %s gives its occupants +%i against cold", async (outcome, bonus) => {
    const result = await runDeed("shelter", { targets: people(2), ...ending(outcome) });
    expect(result).toMatchObject({ outcome, ud: 7 });
    expect(result.targets.map(coldBonus)).toEqual([bonus, bonus]);
  });

  test.each([
    [1, 0, 15],
    [4, 0, 60],
    [5, -1, 75],
    [9, -5, 135],
  ])("for %i it is rolled at %i and takes %i minutes", (count, bonus, minutes) => {
    expect(prepareDeed("shelter", { targets: people(count) }).check.bonus).toBe(bonus);
    expect(secondsOf("shelter", { targets: people(count) })).toBe(minutes * MINUTE);
  });

  test("it needs an occupant, and rolls Shelter, on 3d6 with the Beaver", () => {
    const builder = actor({ skills: { shelter: 1 }, items: [strength("beaver", "skill.shelter")] });
    expect(errorsOf("shelter")).toEqual(["NoTarget"]);
    expect(prepareDeed("shelter", { actor: builder, targets: people(1) }).check).toMatchObject({ dice: 3, bonus: 1 });
  });

  test("it lasts until they leave", async () => {
    const [inside] = await afterCard("hut", "shelter", people(1));
    expect(coldBonus(atTime(inside, 100 * DAY))).toBe(2);
    expect(coldBonus(await after("leaveShelter", inside))).toBe(0);
  });
});

test("a fire, a shelter and clothes add up, but two fires or two shelters do not", async () => {
  let camp = [actor({ items: [clothing({ cold: 1 })] })];
  const bonuses = [];
  for (const [id, outcome] of [["fire"], ["fire"], ["shelter"], ["shelter", "critical"], ["shelter"]]) {
    camp = await afterCard(`card${bonuses.length}`, id, camp, outcome);
    bonuses.push(coldBonus(camp[0]));
  }
  expect(bonuses).toEqual([3, 3, 5, 7, 7]);
});
