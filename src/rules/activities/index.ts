import type { Deed } from "../deeds/deed.ts";
import type { Activity } from "../vocabulary.ts";
import { fire, shelter } from "./camp.ts";
import { butcher, make } from "./crafting.ts";
import { childbirth, conception, courtship } from "./family.ts";
import { ceremony, insight, music } from "./gatherings.ts";
import { healing } from "./healing.ts";

export const ACTIVITY_DEEDS: Record<Activity, Deed> = {
  fire,
  shelter,
  healing,
  ceremony,
  courtship,
  conception,
  childbirth,
  music,
  insight,
  butcher,
  make,
};
