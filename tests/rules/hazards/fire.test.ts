import { expect, test } from "vitest";
import { locationPoints, woundsOf } from "../../../src/rules/body.ts";
import { LOCATIONS } from "../../../src/rules/vocabulary.ts";
import { actor, after, changed, clothing, runDeed, statuses } from "../support.ts";

const expose = (input, faces, victim = actor()) =>
  runDeed("hazard", {
    actor: victim,
    targets: [victim],
    input: { hazard: "fire", locations: ["chest"], ...input },
    faces,
  });
const dressed = (overrides = {}) => actor({ items: [clothing({ locations: ["chest", "abdomen"], ...overrides })] });
const lost = ({ stats }) => 24 - stats.stamina.value;
const burns = ({ stats }) => Object.fromEntries(Object.entries(stats.harm).filter(([, points]) => points));

test.each([
  [{ size: "torch" }, [5], "1d6/2", 3],
  [{ size: "bonfire" }, [5, 6], "2d6", 11],
  [{ size: "pyre" }, [1, 2, 3], "3d6", 6],
  [{ size: "other", formula: "4d6" }, [1, 1, 1, 1], "4d6", 4],
  [{ size: "scald", formula: "1d8" }, [8], "1d8", 8],
])("a round in %j", async (input, faces, formula, total) => {
  const { rolls, actor: burnt } = await expose(input, faces);
  expect([rolls, lost(burnt)]).toEqual([[{ formula, total }], total]);
});

test("5 to a hand, an arm and the chest is 5 off each and 5 off Stamina; healing restores each", async () => {
  const { actor: burnt } = await expose({ locations: ["leftHand", "leftArm", "chest"] }, [2, 3]);
  expect([lost(burnt), burns(burnt)]).toEqual([5, { leftHand: 5, leftArm: 5, chest: 5 }]);
  expect(woundsOf(burnt)).toBe("serious");
  const healed = changed(burnt, [{ kind: "heal", amount: 2 }]);
  expect([lost(healed), burns(healed)]).toEqual([3, { leftHand: 3, leftArm: 3, chest: 3 }]);
  expect(woundsOf(healed)).toBe("light");
});

test("locations are a share of maximum Stamina, rounded up", () => {
  expect(Object.fromEntries(LOCATIONS.map((id) => [id, locationPoints(actor(), id).max]))).toEqual({
    chest: 10,
    head: 8,
    abdomen: 8,
    leftLeg: 8,
    rightLeg: 8,
    leftArm: 6,
    rightArm: 6,
    leftHand: 4,
    rightHand: 4,
  });
});

test.each([
  ["1d3", 3],
  ["1d6", 6],
])("clothes stop the first round, then burn for %s until put out", async (flames, face) => {
  const first = (await expose({ flames }, [6, 6], dressed())).actor;
  expect([lost(first), burns(first), statuses(first)]).toEqual([0, {}, ["exposed"]]);
  const second = await after("endTurn", first, [1, 1, face]);
  expect([lost(second), burns(second), statuses(second)]).toEqual([2 + face, { chest: 2 }, ["burning", "exposed"]]);
  const third = await after("endTurn", second, [1, 1, 1]);
  expect([lost(third), burns(third)]).toEqual([5 + face, { chest: 4 }]);
  const outside = await after("endTurn", await after("getClear", third), [face]);
  expect([lost(outside), burns(outside), statuses(outside)]).toEqual([5 + 2 * face, { chest: 4 }, ["burning"]]);
  expect(statuses(await after("douse", outside))).toEqual([]);
});

test("clothes shield only when worn over every exposed location", async () => {
  expect(lost((await expose({ locations: ["chest", "head"] }, [2, 2], dressed())).actor)).toBe(4);
  expect(lost((await expose({}, [2, 2], dressed({ equipped: false }))).actor)).toBe(4);
  const layered = actor({ items: [clothing({ locations: ["chest"] }), clothing({ id: "hood", locations: ["head"] })] });
  expect(lost((await expose({ locations: ["chest", "head"] }, [2, 2], layered)).actor)).toBe(0);
});

test.each([
  ["clothes that do not burn", {}, dressed({ flammable: false })],
  ["boiling water", { size: "scald", formula: "2d6" }, dressed()],
])("with %s, the second round hurts and ignites nothing", async (_name, input, victim) => {
  const second = await after("endTurn", (await expose(input, [6, 6], victim)).actor, [2, 2]);
  expect([lost(second), statuses(second)]).toEqual([4, ["exposed"]]);
});

test("the same fire again, outside combat, also burns the clothes that it lit", async () => {
  const { actor: first } = await expose({}, [1, 1], dressed());
  const { actor: second } = await expose({}, [1, 1, 3], first);
  const { actor: third } = await expose({}, [1, 1, 2], second);
  expect([first, second, third].map(lost)).toEqual([0, 5, 9]);
});
