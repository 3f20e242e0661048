/** The RollTable that a tribe's meetings are drawn from. */
import type { Tribe } from "../documents/actor.ts";
import { refuse } from "../rules/label.ts";
import { packDocuments } from "./packs.ts";
import { SYSTEM_ID } from "./system.ts";

type Table = RollTable.Implementation;

/** The land that a shipped table is for. A copy keeps it, whatever its name, its id or its language. */
export function landOf(table: Table): unknown {
  return foundry.utils.getProperty(table, `flags.${SYSTEM_ID}.slug`);
}

export async function tableAt(uuid: string): Promise<Table | undefined> {
  const found: unknown = await fromUuid(uuid).catch(() => null);
  return found instanceof RollTable ? found : undefined;
}

/** The tribe's own table, or else the world's copy of its land's, or else the one that is shipped. */
export async function meetingTable({ name, system }: Tribe, chosen = system.meetings): Promise<Table> {
  if (chosen) return (await tableAt(chosen)) ?? refuse("UMBRAL.Meeting.TableGone", { name });
  if (!system.land) refuse("UMBRAL.Journey.NoLand", { name });
  const isOurs = (table: Table): boolean => landOf(table) === system.land;
  const table = game.tables.find(isOurs) ?? (await packDocuments<Table>("meetings")).find(isOurs);
  return table ?? refuse("UMBRAL.Meeting.TableGone", { name });
}

export async function usableMeetingTable(tribe: Tribe, chosen?: string): Promise<Table> {
  const table = await meetingTable(tribe, chosen);
  return table.results.some(({ drawn }) => !drawn) ? table : refuse("UMBRAL.Meeting.TableEmpty", { name: table.name });
}

/** What a card keeps of a meeting. Its words stay in the table, where players cannot read them. */
export interface Drawn {
  meetingTable: string;
  /** UUIDs, since a result may come from a table inside the table. */
  meeting: string[];
}

/** `roll` marks nothing as drawn and posts nothing, so Undo has nothing to put back. */
export async function drawMeeting(table: Table): Promise<Drawn> {
  const { results } = await table.roll();
  return { meetingTable: table.uuid, meeting: results.map(({ uuid }) => uuid) };
}
