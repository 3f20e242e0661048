import { gm } from "./gm.ts";
import type { Guide } from "./guide.ts";
import { players } from "./players.ts";

export const GUIDES: Guide[] = [players, gm];
