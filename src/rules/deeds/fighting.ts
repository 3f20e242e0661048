import { roar } from "./roar.ts";
import { gather } from "./thrown.ts";

export const FIGHTING_DEEDS = { gather, roar };
