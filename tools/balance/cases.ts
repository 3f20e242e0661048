import { FIGHT_CASES } from "./fights/cases.ts";
import { SURVIVAL_CASES } from "./survival/cases.ts";
import type { Case } from "./table.ts";

/** Another kind of case gets a folder beside `fights/`, and is listed here. */
export const CASES: Case[] = [...SURVIVAL_CASES, ...FIGHT_CASES];
