/** Each day's weather: the world's roll, unless a GM has chosen. */
import { refuse } from "../rules/label.ts";
import { DAY, isOneOf, type Land, type Weather, WEATHERS } from "../rules/vocabulary.ts";
import { WEATHER_TABLE } from "../rules/year/tables.ts";
import { weatherOn } from "../rules/year/weather.ts";
import { seasonAt } from "./seasons.ts";
import { SYSTEM_ID } from "./system.ts";
import { isTribe } from "./tribes.ts";

/** Enough for time to be undone and passed again through the same storms. */
const CHOICES_KEPT = 60;

function choices(): { day: number; id: string }[] {
  return game.settings.get(SYSTEM_ID, "weather").chosen ?? [];
}

/** A GM's choice holds for every land. */
export function chosenWeather(time: number): Weather | undefined {
  const id = choices().find(({ day }) => day === Math.floor(time / DAY))?.id;
  return isOneOf(WEATHERS, id) ? id : undefined;
}

/** With no `id`, the day goes back to its roll. */
export function chooseWeather(time: number, id: Weather | undefined): Promise<unknown> {
  const day = Math.floor(time / DAY);
  const chosen = [...choices().filter((choice) => choice.day !== day), ...(id ? [{ day, id }] : [])];
  return game.settings.set(SYSTEM_ID, "weather", { chosen: chosen.slice(-CHOICES_KEPT) });
}

/** The world's id is the seed: it never changes, and nobody has to write it first. */
export function rolledWeather(time: number, land: Land): Weather {
  return weatherOn({ seed: game.world.id, day: Math.floor(time / DAY), season: seasonAt(time), land });
}

export function weatherAt(time: number, land: Land): Weather {
  return chosenWeather(time) ?? rolledWeather(time, land);
}

/** Today's, with the UD of its night. A tribe with no land has no weather, which reads as mild. */
export function weatherOf(tribe: unknown): { id: Weather; ud: number | null } {
  if (!isTribe(tribe)) refuse("UMBRAL.Refusal.WeatherOfTribe");
  const { land } = tribe.system;
  const id = land ? weatherAt(game.time.worldTime, land) : "mild";
  return { id, ud: WEATHER_TABLE[id].ud };
}
