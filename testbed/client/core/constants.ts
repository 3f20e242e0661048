import { LEVELS, ROLES } from "../../common/permissions.ts";
import { generation } from "./environment.ts";
import { GRID_DIAGONALS, GRID_TYPES } from "./grid.ts";
import { strict } from "./strict.ts";

/** Those about viewing and animation need a canvas, and are not modelled. */
export const REGION_EVENTS = {
  REGION_BOUNDARY: "regionBoundary",
  BEHAVIOR_ACTIVATED: "behaviorActivated",
  BEHAVIOR_DEACTIVATED: "behaviorDeactivated",
  TOKEN_ENTER: "tokenEnter",
  TOKEN_EXIT: "tokenExit",
  TOKEN_MOVE_IN: "tokenMoveIn",
  TOKEN_MOVE_OUT: "tokenMoveOut",
  TOKEN_MOVE_WITHIN: "tokenMoveWithin",
  TOKEN_TURN_START: "tokenTurnStart",
  TOKEN_TURN_END: "tokenTurnEnd",
  TOKEN_ROUND_START: "tokenRoundStart",
  TOKEN_ROUND_END: "tokenRoundEnd",
};

const SHARED = {
  GRID_DIAGONALS,
  GRID_TYPES,
  REGION_EVENTS,
  REGION_VISIBILITY: { LAYER: 0, GAMEMASTER: 1, ALWAYS: 2 },
  USER_ROLES: ROLES,
  DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
};

const BY_GENERATION = {
  13: {
    ACTIVE_EFFECT_MODES: { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 },
    DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
  },
  14: { ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } },
};

const groups = Object.entries({ ...SHARED, ...BY_GENERATION[generation] }).map(([name, values]) => [
  name,
  strict(`CONST.${name}`, Object.freeze({ ...values })),
]);

export const CONST = strict("CONST", Object.fromEntries(groups) as typeof SHARED);
