/** Ceremony, music and reading people. */
import { impact } from "../deeds/deed.ts";
import { notBefore, waitFor } from "../deeds/waits.ts";
import { gain } from "../deeds/ways.ts";
import { choicesOf } from "../fields.ts";
import { label } from "../label.ts";
import { succeeded } from "../outcome.ts";
import { HOUR, isOneOf, MINUTE, SKILLS } from "../vocabulary.ts";
import { activity, FAILURE_COUNTS } from "./activity.ts";

export const CEREMONY = { ud: 9, hours: 12, hoursAfterFailure: 24 } as const;
export const MUSIC = { bonus: 2, criticalBonus: 4, hours: 1 } as const;
export const FEMALE_INSIGHT = 1;

export const ceremony = activity("ceremony", {
  icon: "tribal-mask",
  applies: FAILURE_COUNTS,
  targets: { many: true, self: true, company: true, required: true, friendly: true, awake: true },
  fields: () => [
    {
      name: "skill",
      label: label("UMBRAL.Field.blessing"),
      type: "choice",
      choices: choicesOf("Skill", SKILLS),
      initial: "tracking",
      alphabetical: true,
    },
  ],
  objection({ actor, now }) {
    const minutes = Math.ceil(waitFor(actor, "nextCeremony", now) / MINUTE);
    return minutes
      ? label("UMBRAL.Refusal.TooSoon", { name: actor.name, hours: Math.floor(minutes / 60), minutes: minutes % 60 })
      : undefined;
  },
  check: () => ({ skill: "ceremony", ud: CEREMONY.ud }),
  resolve({ actor, targets, params: { skill }, now }, { outcome }) {
    const hours = succeeded(outcome) ? CEREMONY.hours : CEREMONY.hoursAfterFailure;
    const blessed =
      succeeded(outcome) && isOneOf(SKILLS, skill)
        ? targets.map((one) => impact(one, gain("blessed", "ceremony", { skill })))
        : [];
    return { impacts: [...blessed, impact(actor, notBefore("nextCeremony", now + hours * HOUR))] };
  },
});

export const music = activity("music", {
  icon: "pan-flute",
  targets: { many: true, self: true, company: true, required: true, friendly: true, awake: true },
  fields: () => [
    { name: "mood", type: "choice", choices: choicesOf("Mood", ["hearten", "unnerve"]), initial: "hearten" },
  ],
  check: () => ({ skill: "music" }),
  resolve({ targets, params, now }, { outcome }) {
    if (outcome === "failure") return {};
    const heartens = (params.mood === "hearten") !== (outcome === "catastrophe");
    const cause = {
      level: outcome === "critical" ? MUSIC.criticalBonus : MUSIC.bonus,
      until: now + MUSIC.hours * HOUR,
    };
    return {
      impacts: targets.map((listener) => impact(listener, gain(heartens ? "heartened" : "unnerved", "music", cause))),
    };
  },
});

export const insight = activity("insight", {
  icon: "third-eye",
  targets: {},
  visibility: "blind",
  check: ({ actor }) => ({
    skill: "insight",
    extra:
      actor.stats.sex === "female" ? [{ id: "female", label: label("UMBRAL.Sex.female"), bonus: FEMALE_INSIGHT }] : [],
  }),
  opposed: ({ targets }) => (targets.length ? { skill: "deception" } : undefined),
  resolve: ({ actor }, { outcome }) => ({
    notes: [
      {
        text: label(succeeded(outcome) ? "UMBRAL.Tribal.SeesThrough" : "UMBRAL.Tribal.SeesNothing", {
          name: actor.name,
        }),
      },
    ],
  }),
});
