import { describe, expect, test } from "vitest";
import { HOUR, MINUTE } from "../../../src/rules/vocabulary.ts";
import {
  actor,
  after,
  aided,
  atTime,
  CATASTROPHE,
  changed,
  FAIL,
  having,
  objectionTo,
  PASS,
  runDeed,
  statuses,
} from "../support.ts";

const hurt = (state, amount = 1) => changed(state, [{ kind: "damage", amount }]);
const CONFUSED = ["confused", "disoriented"];

describe("terrified", () => {
  test("begins with a failed Courage check", async () => {
    expect(statuses(await after("fear", actor(), [3, 3]))).toEqual(["terrified"]);
    expect(statuses(await after("fear", actor({ skills: { courage: 1 } }), [3, 3]))).toEqual([]);
  });

  test("next turn, Will + Lore ends it or turns it into hysterical", async () => {
    const state = having("terrified", {}, actor({ scores: { will: 13 }, skills: { lore: 1 }, turn: "1" }));
    expect(objectionTo("rally", state)).toBe("NextTurn");
    expect(statuses(await after("rally", { ...state, turn: "2" }, [2, 3]))).toEqual([]);
    const { causes } = await after("rally", { ...state, turn: "2" }, [2, 2, 9]);
    expect(causes).toEqual({ hysterical: [expect.objectContaining({ turns: 5 })] });
  });
});

describe("deranged and hysterical", () => {
  test.each([
    [10, 7],
    [5, 2],
    [1, 1],
  ])("a fit with a d10 of %i lasts %i turns, then confused", async (face, turns) => {
    let state = await after("fit", actor(), [face]);
    for (let turn = 0; turn < turns; turn++) {
      expect(statuses(hurt(state))).toEqual(["deranged"]);
      state = await after("endTurn", state);
    }
    expect(statuses(state)).toEqual(CONFUSED);
  });

  test("passing time ends what is counted in turns, outside combat only", () => {
    expect(statuses(atTime(having("deranged"), 60))).toEqual(CONFUSED);
    expect(statuses(atTime(having("stunned"), HOUR))).toEqual([]);
    expect(statuses(atTime(having("stunned", {}, actor({ fighting: true })), HOUR))).toEqual(["stunned"]);
  });

  test("hysteria leaves nothing, whether it ends by turns, damage, flight or talk", async () => {
    const state = having("hysterical", { turns: 1 });
    const ended = [
      await after("endTurn", state),
      hurt(state),
      await after("flee", state),
      await aided("talkDown", state, [3, 4, 4, 3]),
    ];
    expect(ended.map(statuses)).toEqual([[], [], [], []]);
    expect(statuses(hurt(state, 0))).toEqual(["hysterical"]);
    expect(
      statuses(await aided("talkDown", having("hysterical", {}, actor({ scores: { will: 13 } })), [3, 4, 4, 3])),
    ).toEqual(["hysterical"]);
  });
});

test("stress needs a d10 above twice the Will rank", async () => {
  expect(statuses(await after("stress", actor(), [6]))).toEqual([]);
  expect(statuses(await after("stress", actor(), [7]))).toEqual(["stressed"]);
});

test("an Orientation Catastrophe disorients, and a d8 says where they walk", async () => {
  const roll = (skill, faces) => after("check", actor(), faces, { input: { skill } });
  const lost = await roll("orientation", CATASTROPHE);
  expect([lost, await roll("orientation", FAIL), await roll("notice", CATASTROPHE)].map(statuses)).toEqual([
    ["disoriented"],
    [],
    [],
  ]);
  const { notes, rolls } = await runDeed("wander", { actor: lost, faces: [3] });
  expect([rolls[0].formula, notes[0].text.args.direction.key]).toEqual(["1d8", "UMBRAL.Compass.e"]);
});

describe("asleep and sleepwalking", () => {
  test("a noise is Perception + Will at +2 UD", async () => {
    const state = having("asleep", {}, actor({ scores: { perception: 13, will: 13 } }));
    expect(statuses(await after("stir", state, [3, 3]))).toEqual(["asleep"]);
    expect(statuses(await after("stir", state, [3, 4]))).toEqual([]);
  });

  test("a start, a touch or damage wakes a sleeper at once", async () => {
    const state = having("asleep");
    expect([await after("startle", state), await aided("shake", state), hurt(state)].map(statuses)).toEqual([
      [],
      [],
      [],
    ]);
  });

  test.each([
    [1, 10],
    [6, 20],
  ])("a Catastrophe is sleepwalking, with %is for %i minutes", async (face, minutes) => {
    const state = await after("stir", having("asleep"), [...CATASTROPHE, face, face]);
    expect([-1, 0].map((offset) => statuses(atTime(state, minutes * MINUTE + offset)))).toEqual([["sleepwalking"], []]);
  });

  test("the GM picks from three words, and waking away from bed confuses", async () => {
    const state = await after("dreamWords", having("sleepwalking"), [], {
      input: { word1: "elk", word2: "ice", word3: "ash" },
    });
    const dream = (face, theme = ["ice"]) => after("dream", state, [face], { input: { theme } });
    await expect(dream(1, ["sun"])).rejects.toThrow("NotChoice");
    await expect(dream(1, [])).rejects.toThrow("Blank");
    expect(statuses(atTime(await dream(1), HOUR))).toEqual([]);
    const away = await dream(6);
    for (const woken of [
      atTime(away, away.causes.sleepwalking[0].until),
      hurt(away),
      await aided("wakeWalker", away, PASS),
    ])
      expect(statuses(woken)).toEqual(CONFUSED);
  });

  test.each([
    [[4, 5], []],
    [[4, 4], ["sleepwalking"]],
    [CATASTROPHE, ["terrified"]],
  ])("a waker's %j leaves %j", async (faces, left) => {
    expect(statuses(await aided("wakeWalker", having("sleepwalking"), faces))).toEqual(left);
  });
});

describe("interrupted", () => {
  const aiming = () => after("concentrate", actor(), [], { input: { task: "Aim", turns: 2 } });

  test("an undisturbed task is done after its turns", async () => {
    const done = await runDeed("endTurn", { actor: await after("endTurn", await aiming()) });
    expect([statuses(done.actor), done.notes[0].text.args]).toEqual([[], { task: "Aim" }]);
  });

  test("damage or distraction loses the progress, until it is begun again or dropped", async () => {
    const halfway = await after("endTurn", await aiming());
    for (const state of [hurt(halfway), await after("distract", halfway)]) {
      expect(statuses(state)).toEqual(["interrupted"]);
      expect((await after("resume", state)).causes).toEqual({
        concentrating: [expect.objectContaining({ text: "Aim", turns: 2 })],
      });
      expect(statuses(await after("abandon", state))).toEqual([]);
    }
  });

  test("nobody finishes a task while knocked out", async () => {
    expect(statuses(await after("knockout", await aiming(), [5]))).toEqual(["interrupted", "prone", "unconscious"]);
  });
});
