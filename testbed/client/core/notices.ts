import { PAUSE_SETTING, TIME_SETTING, type Notice } from "../../common/protocol.ts";
import { receiveWrite } from "./documents/replication.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { announceSetting } from "./settings.ts";
import { deliver } from "./socket.ts";
import { state } from "./state.ts";

function receiveSetting({ key, value, options, userId }: Extract<Notice, { kind: "setting" }>): void {
  const before = state.world.settings[key];
  state.world.settings[key] = value;
  if (before !== undefined && JSON.stringify(before) === JSON.stringify(value)) return;
  if (key === PAUSE_SETTING) return void Hooks.callAll("pauseGame", value, { broadcast: true, userId });
  if (key === TIME_SETTING) Hooks.callAll("updateWorldTime", value, Number(value) - Number(before), options, userId);
  else announceSetting(key, options, userId);
  if (before === undefined) Hooks.callAll("createSetting", { key, value }, options, userId);
  else Hooks.callAll("updateSetting", { key, value }, { value: JSON.stringify(value) }, options, userId);
}

/** Acts on what the server announces. A write gives back the documents that it touched. */
export function handleNotice(notice: Notice): unknown {
  switch (notice.kind) {
    case "write":
      return receiveWrite(notice.operation, notice.userId);
    case "setting":
      return receiveSetting(notice);
    case "emit":
      return deliver(notice.channel, notice.args, notice.userId);
    case "presence":
      state.activeUserIds[notice.active ? "add" : "delete"](notice.userId);
      return Hooks.callAll("userConnected", game.users.get(notice.userId), notice.active);
    default:
      return undefined;
  }
}
