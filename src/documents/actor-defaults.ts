/** Values that an actor's creation or edit leaves unsaid. */
import { emptiedLedger, type StoredLedger } from "../data/ledger.ts";
import { isBeing } from "../platform/actors.ts";
import { dayOfYear } from "../platform/calendar.ts";
import { present } from "../platform/present.ts";
import { iconPath } from "../platform/system.ts";
import { poolMax } from "../rules/scores.ts";
import { POOLS } from "../rules/vocabulary.ts";
import type { Being } from "./actor.ts";

const { expandObject, getProperty, hasProperty, mergeObject, setProperty } = foundry.utils;

/** Masks, ornaments and tools suit anyone, as a new character has no sex or age yet. */
const LOOKS: Record<string, { icon: string }[]> = {
  character: [
    { icon: "caveman" },
    { icon: "totem-mask" },
    { icon: "primitive-necklace" },
    { icon: "ceremonial-mask" },
    { icon: "tribal-pendant" },
    { icon: "feather-necklace" },
    { icon: "primitive-torch" },
    { icon: "tribal-gear" },
    { icon: "bone-knife" },
    { icon: "tribal-shield" },
    { icon: "flint-spark" },
    { icon: "tribal-mask" },
  ],
  creature: [{ icon: "paw-print" }],
  tribe: [{ icon: "tipi" }],
};

/** Actors that are made together are not in the world yet, so each search begins after the last portrait given. */
let lastPortrait = "";

function leastUsedPortrait(looks: readonly { icon: string }[]): string {
  const paths = looks.map(({ icon }) => iconPath(icon));
  const next = paths.indexOf(lastPortrait) + 1;
  const uses = (path: string): number => game.actors.filter(({ img }) => img === path).length;
  const [path = ""] = [...paths.slice(next), ...paths.slice(0, next)].sort((a, b) => uses(a) - uses(b));
  if (paths.length > 1) lastPortrait = path;
  return path;
}

/** Core's placeholder pictures, which nobody chose. */
export function isStockImage(path: string | null | undefined): boolean {
  return !path || /^icons\/svg\/(mystery-man|item-bag)\.svg$/.test(path);
}

interface Arriving {
  livedUntil?: number;
  ledger?: Partial<StoredLedger>;
}

/**
 * A copy or an import has had no card applied to it, and has lived none of this world's time. Its conditions have as
 * long left as they had when it was last saved.
 */
export function freshStart(system: object, effects: readonly ActiveEffect.Implementation[] = []): Required<Arriving> {
  const { livedUntil, ledger }: Arriving = system;
  const now = present();
  const began = effects.flatMap(({ causes }) => causes.map(({ since }) => since));
  const behind = livedUntil === undefined ? 0 : now - Math.max(livedUntil, ...began) + (ledger?.behind ?? 0);
  return { ledger: { ...emptiedLedger(ledger), behind }, livedUntil: now };
}

export function actorDefaults(actor: Actor.Implementation, given: object): Actor.UpdateData {
  const look = LOOKS[actor.type];
  const beast = (actor.type as string) === "creature";
  const { TOKEN_DISPLAY_MODES: SHOWN, TOKEN_DISPOSITIONS: SIDES } = CONST;
  const defaults: Record<string, unknown> = {
    "prototypeToken.actorLink": !beast,
    "prototypeToken.disposition": beast ? SIDES.HOSTILE : SIDES.FRIENDLY,
    "prototypeToken.displayName": beast ? SHOWN.OWNER_HOVER : SHOWN.HOVER,
    "prototypeToken.displayBars": SHOWN.OWNER,
    "prototypeToken.sight.enabled": !beast,
  };
  if (isBeing(actor)) {
    const stored = { stats: actor.system.stored, shifts: {} };
    defaults["system.birthday"] = dayOfYear();
    for (const pool of POOLS) defaults[`system.${pool}.value`] = poolMax(stored, pool);
  }
  const expanded = expandObject(given);
  // Some builds may pass data that core has already filled in. Core's own picture then shows that it is no copy.
  const filledIn = hasProperty(expanded, "system.ledger") && isStockImage(actor.img);
  const isUnsaid = (path: string): boolean =>
    !hasProperty(expanded, path) || (filledIn && path.startsWith("prototypeToken"));
  const update = Object.fromEntries(Object.entries(defaults).filter(([path]) => isUnsaid(path)));
  if (look && isStockImage(actor.img)) {
    update.img = leastUsedPortrait(look);
    if (isStockImage(actor.prototypeToken.texture.src)) update["prototypeToken.texture.src"] = update.img;
  }
  const arriving: object = getProperty(expanded, "system") ?? {};
  if (look)
    for (const [key, value] of Object.entries(freshStart(arriving, actor.effects.contents)))
      update[`system.${key}`] = value;
  return update as Actor.UpdateData;
}

/** A pool never exceeds its maximum, and a full pool stays full when an edit raises the maximum. */
export function keepPoolsInRange(actor: Being, changes: { system?: object | null | undefined }): void {
  const { shifts, stored } = actor.system;
  const stats = mergeObject(actor.system.storedStats(), changes.system ?? {}) as typeof stored;
  for (const pool of POOLS) {
    const path = `system.${pool}.value`;
    const max = poolMax({ stats, shifts }, pool);
    const wasFull = stored[pool].value >= actor.system[pool].max && max !== actor.system[pool].max;
    if (stats[pool].value > max || (wasFull && getProperty(changes, path) === undefined))
      setProperty(changes, path, max);
  }
}
