/** Tries the system in the world that it is running in. To cover a new feature, add a file to `areas/` and list it. */
import { notify } from "../platform/i18n.ts";
import { isOn } from "../platform/settings.ts";
import { activities } from "./areas/activities.ts";
import { advancement } from "./areas/advancement.ts";
import { cards } from "./areas/cards.ts";
import { combat } from "./areas/combat.ts";
import { conditions } from "./areas/conditions.ts";
import { contests } from "./areas/contests.ts";
import { core } from "./areas/core.ts";
import { effects } from "./areas/effects.ts";
import { handover } from "./areas/handover.ts";
import { family } from "./areas/family.ts";
import { land } from "./areas/land.ts";
import { hazards } from "./areas/hazards.ts";
import { hearth } from "./areas/hearth.ts";
import { links } from "./areas/links.ts";
import { map } from "./areas/map.ts";
import { packs } from "./areas/packs.ts";
import { powers } from "./areas/powers.ts";
import { requests } from "./areas/requests.ts";
import { rolls } from "./areas/rolls.ts";
import { sheets } from "./areas/sheets.ts";
import { time } from "./areas/time.ts";
import { tribe } from "./areas/tribe.ts";
import { windows } from "./areas/windows.ts";
import { showReport, summarize, type Summary } from "./report.ts";
import { runAreas } from "./run.ts";

const AREAS = {
  core,
  windows,
  sheets,
  rolls,
  cards,
  effects,
  conditions,
  contests,
  combat,
  powers,
  hazards,
  map,
  time,
  tribe,
  land,
  family,
  advancement,
  activities,
  hearth,
  requests,
  links,
  handover,
  packs,
};

/** Resolves to null, with a notification, for anyone but a GM. */
export async function selfCheck(): Promise<Summary | null> {
  if (!game.user.isGM) {
    notify("error", { key: "UMBRAL.Refusal.GmOnly" });
    return null;
  }
  const summary = summarize(await runAreas(isOn("family") ? AREAS : { ...AREAS, family: {} }));
  console.info(summary.report);
  await showReport(summary);
  return summary;
}
