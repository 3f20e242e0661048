import { fault } from "../core/strict.ts";
import type { Data } from "./types.ts";

/** Real members of ApplicationV2 that the testbed leaves out: using or overriding one is a fault. */
export const UNMODELLED = [
  ...["toggleControls", "addEventListener", "removeEventListener"],
  ...[
    "_getHeaderControls",
    "_headerControlButtons",
    "_createContextMenu",
    "_updateFrame",
    "_updatePosition",
    "_prePosition",
  ],
  ...["_onPosition", "_insertElement", "_removeElement", "_tearDown", "renderChild", "attachWindow", "detachWindow"],
];

const WINDOW_OPTIONS = ["title", "icon", "resizable", "contentClasses", "minimizable"];

const isPlain = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** Objects merge and arrays concatenate; documents and other instances are kept as they are. */
export function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const prior = target[key];
    if (Array.isArray(value)) target[key] = [...(Array.isArray(prior) ? prior : []), ...value];
    else if (isPlain(value)) target[key] = mergeOptions(isPlain(prior) ? prior : {}, value);
    else target[key] = value;
  }
  return target;
}

export interface ApplicationClass {
  name: string;
  prototype: object;
  DEFAULT_OPTIONS?: Data;
}

/** The application's class and its ancestors, most derived first. */
export function inheritanceChain(application: object): ApplicationClass[] {
  const chain: ApplicationClass[] = [];
  for (let type = application.constructor; type.prototype; type = Object.getPrototypeOf(type)) chain.push(type);
  return chain;
}

export function assertModelled(application: object, window: object): void {
  for (const { name, prototype } of inheritanceChain(application).slice(0, -1)) {
    const member = UNMODELLED.find((key) => Object.hasOwn(prototype, key));
    if (member) fault(`${name} overrides ${member}, which is not modelled.`);
  }
  const option = Object.keys(window).find((key) => !WINDOW_OPTIONS.includes(key));
  if (option) fault(`The window option "${option}" is not modelled.`);
}
