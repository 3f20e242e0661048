import type { WorldOptions } from "../rules/deeds/deed.ts";
import { CATASTROPHE_RULES, type CatastropheRule } from "../rules/outcome.ts";
import { recordOf, type WorldSkill } from "../rules/vocabulary.ts";
import type { ClockState } from "./present.ts";
import { SYSTEM_ID } from "./system.ts";

const SWITCHES = { breakage: true, revealFoes: false, ticksWait: false, hitsApply: false, family: true };
type Switch = keyof typeof SWITCHES;

declare global {
  interface SettingConfig extends Record<`umbral-2d6.${Switch}`, boolean> {
    "umbral-2d6.catastrophe": string;
    "umbral-2d6.formatVersion": number;
    "umbral-2d6.welcomed": boolean;
    "umbral-2d6.clock": Partial<ClockState>;
    "umbral-2d6.weather": { chosen?: { day: number; id: string }[] };
    "umbral-2d6.skills": { rows?: WorldSkill[] };
  }
}

function shown(key: string): { name: string; hint: string; scope: "world"; config: true } {
  return { name: `UMBRAL.Setting.${key}.name`, hint: `UMBRAL.Setting.${key}.hint`, scope: "world", config: true };
}

export function registerSettings(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "formatVersion", { scope: "world", config: false, type: Number, default: 0 });
  game.settings.register(SYSTEM_ID, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  for (const key of ["clock", "weather"] as const)
    game.settings.register(SYSTEM_ID, key, { scope: "world", config: false, type: Object, default: {}, onChange });
  game.settings.register(SYSTEM_ID, "catastrophe", {
    ...shown("catastrophe"),
    type: String,
    choices: recordOf(CATASTROPHE_RULES, (rule) => `UMBRAL.Setting.catastrophe.${rule}`),
    default: "pair",
  });
  for (const [key, initial] of Object.entries(SWITCHES)) {
    game.settings.register(SYSTEM_ID, key as Switch, { ...shown(key), type: Boolean, default: initial, onChange });
  }
}

export function isOn(key: Switch): boolean {
  return game.settings.get(SYSTEM_ID, key);
}

export function catastropheRule(): CatastropheRule {
  return game.settings.get(SYSTEM_ID, "catastrophe") === "all" ? "all" : "pair";
}

export function worldOptions(): WorldOptions {
  return { catastrophe: catastropheRule(), breakage: isOn("breakage"), family: isOn("family") };
}
