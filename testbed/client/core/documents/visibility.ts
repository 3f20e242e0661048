import type { Data } from "../../../common/objects.ts";
import { isGM } from "../../../common/permissions.ts";
import { bootstrap, generation } from "../environment.ts";
import { settings } from "../settings.ts";
import { state } from "../state.ts";
import { fault } from "../strict.ts";

export const MODE_OPTION = generation === 13 ? "rollMode" : "messageMode";
const FOREIGN_OPTION = generation === 13 ? "messageMode" : "rollMode";

const MODES: Record<string, string> =
  generation === 13
    ? { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" }
    : { public: "public", gm: "gm", blind: "blind", self: "self", ic: "public" };

export function chosenMode(options: Data): string | undefined {
  if (FOREIGN_OPTION in options) fault(`The ${FOREIGN_OPTION} option does not belong to this generation.`);
  return options[MODE_OPTION] as string | undefined;
}

/** Sets `whisper` and `blind` in place. The mode "roll" stands for the user's own choice. */
export function applyVisibility(data: Data, given = "roll"): Data {
  const name = given === "roll" ? String(settings.get("core", MODE_OPTION)) : given;
  const mode = MODES[name] ?? fault(`"${name}" is not a ${MODE_OPTION} of this generation.`);
  const named = (data.whisper ?? []) as string[];
  const gms = state.world.documents.User?.filter(isGM).map(({ _id }) => _id);
  const whisper = mode === "public" ? [] : mode === "self" ? [bootstrap.userId] : named.length ? named : gms;
  return Object.assign(data, { whisper, blind: mode === "blind" });
}
