import { deepClone, type Data } from "../../common/objects.ts";
import { request } from "./connection.ts";
import { DataField } from "./data/fields.ts";
import { bootstrap, generation, language } from "./environment.ts";
import { Hooks } from "./hooks.ts";
import { refuseDuringPreparation, requireStage, state } from "./state.ts";
import { fault, strict } from "./strict.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: "world" | "client";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?(value: unknown, options: Data, userId: string): unknown;
}

export type Setting = SettingConfig & { id: string; namespace: string; key: string };

const registry = new Map<string, Setting>();
const menus = new Map<string, object>();
const registered = (id: string): Setting => registry.get(id) ?? fault(`The setting ${id} is not registered.`);

function cast({ type }: Setting, value: unknown): unknown {
  if (type instanceof DataField) return type.clean(value);
  const isPrimitive = type === String || type === Number || type === Boolean;
  return isPrimitive && value !== null ? (type as (value: unknown) => unknown)(value) : deepClone(value);
}

function read(setting: Setting): unknown {
  const local = setting.scope === "world" ? null : localStorage.getItem(setting.id);
  const stored: unknown = local === null ? state.world.settings[setting.id] : JSON.parse(local);
  const initial = setting.default ?? (setting.type instanceof DataField ? undefined : null);
  return cast(setting, stored === undefined ? initial : stored);
}

export function announceSetting(id: string, options: Data, userId: string): void {
  const setting = registry.get(id);
  setting?.onChange?.(read(setting), options, userId);
}

export const settings = strict("game.settings", {
  settings: registry,
  menus,
  registerMenu(namespace: string, key: string, config: Data): void {
    menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  },
  register(namespace: string, key: string, config: SettingConfig): void {
    const { scope = "client" } = config;
    if (scope !== "world" && scope !== "client") fault(`The setting scope "${String(scope)}" is not modelled.`);
    registry.set(`${namespace}.${key}`, { ...config, scope, namespace, key, id: `${namespace}.${key}` });
  },
  get(namespace: string, key: string): unknown {
    if (namespace !== "core") requireStage("documents", `The value of ${namespace}.${key}`);
    return read(registered(`${namespace}.${key}`));
  },
  async set(namespace: string, key: string, given: unknown, options: Data = {}): Promise<unknown> {
    refuseDuringPreparation("game.settings.set");
    const setting = registered(`${namespace}.${key}`);
    const value = cast(setting, given);
    if (setting.type instanceof DataField) setting.type.assertValid(value, setting.id);
    if (setting.scope === "world") await request({ kind: "setting", key: setting.id, value, options });
    else {
      localStorage.setItem(setting.id, JSON.stringify(value));
      announceSetting(setting.id, options, bootstrap.userId);
      Hooks.callAll("clientSettingChanged", setting.id, value, options);
    }
    return value;
  },
});

settings.register("core", "language", { type: String, default: language });
settings.register("core", "noCanvas", { type: Boolean, default: true });
settings.register("core", "combatTrackerConfig", {
  scope: "world",
  type: Object,
  default: { resource: "", skipDefeated: false },
});
if (generation === 13) settings.register("core", "rollMode", { type: String, default: "publicroll" });
else settings.register("core", "messageMode", { type: String, default: "public" });
