import { gather } from "./thrown.ts";

export const FIGHTING_DEEDS = { gather };
