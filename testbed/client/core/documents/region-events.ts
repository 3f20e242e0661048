// What regions tell their behaviours. Every client runs this, and `event.user` says whose doing it was.
import type { Data } from "../../../common/objects.ts";
import type { Operation } from "../../../common/protocol.ts";
import { REGION_EVENTS } from "../constants.ts";
import { game } from "../game.ts";
import type { Combatant } from "./combatant.ts";
import type { RegionBehavior } from "./region-behavior.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

const MOVEMENT_FIELDS = ["x", "y", "elevation", "width", "height", "level"];

/** Handlers are not awaited, and one that fails does not stop the rest. */
function tell(behavior: RegionBehavior, name: string, data: Data, user: User): void {
  const { region } = behavior;
  if (region) behavior._handleRegionEvent({ name, data, region, user }).catch(console.error);
}

/** Each active behaviour, with the tokens in its region. */
function occupancy({ regions }: Scene): Map<RegionBehavior, Set<TokenDocument>> {
  return new Map(
    regions.contents.flatMap(({ behaviors, tokens }) =>
      behaviors.filter(({ active }) => active).map((behavior) => [behavior, tokens] as const),
    ),
  );
}

/** Call it before a write lands. The function that it gives announces what the write changed. */
export function watchRegions({ action, type, parentUuid, entries }: Operation, userId: string): () => void {
  const scene = ["Token", "Region", "RegionBehavior"].includes(type) && game.scenes.get(parentUuid?.split(".")[1]);
  const user = game.users.get(userId);
  if (!scene || !user) return () => undefined;
  const before = occupancy(scene);
  const changing = (wanted: string, fields: string[]): string[] =>
    entries
      .filter((entry) => action === "update" && type === wanted && fields.some((field) => field in entry))
      .map(({ _id }) => _id);
  const [moved, reshaped] = [changing("Token", MOVEMENT_FIELDS), changing("Region", ["shapes", "elevation"])];

  return () => {
    const after = occupancy(scene);
    const tellOf = (token: TokenDocument, behavior: RegionBehavior, always: string | null, ifMoved: string): void => {
      const movement = moved.includes(token.id) ? {} : null;
      if (always) tell(behavior, always, { token, movement }, user);
      if (movement) tell(behavior, ifMoved, { token, movement }, user);
    };
    for (const [behavior, tokens] of before) {
      for (const token of tokens) {
        if (after.get(behavior)?.has(token)) tellOf(token, behavior, null, REGION_EVENTS.TOKEN_MOVE_WITHIN);
        else tellOf(token, behavior, REGION_EVENTS.TOKEN_EXIT, REGION_EVENTS.TOKEN_MOVE_OUT);
      }
      if (!after.has(behavior)) tell(behavior, REGION_EVENTS.BEHAVIOR_DEACTIVATED, {}, user);
    }
    for (const [behavior, tokens] of after) {
      if (!before.has(behavior)) tell(behavior, REGION_EVENTS.BEHAVIOR_ACTIVATED, {}, user);
      if (reshaped.includes(behavior.region?.id ?? "")) tell(behavior, REGION_EVENTS.REGION_BOUNDARY, {}, user);
      for (const token of tokens) {
        if (!before.get(behavior)?.has(token))
          tellOf(token, behavior, REGION_EVENTS.TOKEN_ENTER, REGION_EVENTS.TOKEN_MOVE_IN);
      }
    }
  };
}

/** Tells the regions in which these fighters stand that a turn or a round starts or ends. */
export function tellRegionsOfTurn(name: string, combatants: Combatant[], context: Data, user: User): void {
  for (const combatant of combatants) {
    const { token, combat } = combatant;
    for (const { behaviors } of token?.regions ?? []) {
      for (const behavior of behaviors.filter(({ active }) => active))
        tell(behavior, name, { token, combatant, combat, ...context }, user);
    }
  }
}
