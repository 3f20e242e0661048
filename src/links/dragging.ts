/** Deeds that are dragged: skills and activities to the hotbar, conditions onto sheets and tokens. Items too. */
import { offerSchema } from "../data/card-parts.ts";
import { parseJson } from "../data/parse.ts";
import { currentScene, isItem, shownNameOf } from "../platform/actors.ts";
import { itemStateOf } from "../platform/gather.ts";
import { isOnThisLevel } from "../platform/generation.ts";
import { explaining, notify, translate } from "../platform/i18n.ts";
import { onDemand } from "../platform/on-demand.ts";
import { shownItemName } from "../platform/pack-words.ts";
import { iconPath } from "../platform/system.ts";
import { holderAt } from "../platform/tribes.ts";
import { isHtmlElement } from "../platform/windows.ts";
import { deedById, deedOfItem } from "../rules/catalogue/deeds.ts";
import type { Offer } from "../rules/deeds/deed.ts";
import { label, refuse } from "../rules/label.ts";

export const DRAGGED_DEED = "UmbralDeed";

export const dropItem = onDemand(() => import("../dialogs/handover-dialog.ts"), "dropItem");

type Dropped = Partial<Offer> & { type?: string; uuid?: string; x?: number; y?: number };

export function startDrag(event: DragEvent, offer: Offer): void {
  event.stopPropagation();
  event.dataTransfer?.setData("text/plain", JSON.stringify({ ...offer, type: DRAGGED_DEED }));
}

/** Lets anything in a sheet that has `data-drag` be dragged as that deed. */
export function allowDragging(element: HTMLElement): void {
  element.addEventListener("dragstart", (event) => {
    const source = isHtmlElement(event.target) ? event.target.closest<HTMLElement>("[data-drag]") : null;
    const offer = source && parseJson(offerSchema, source.dataset.drag);
    if (offer) startDrag(event, offer);
  });
}

/** Each of these hooks returns false, at once, to take a drop over from core. */
export function onSheetDrop(
  actor: Actor.Implementation,
  _sheet: unknown,
  { type, deed, input }: Dropped,
): false | undefined {
  if (type === "ActiveEffect" && !actor.isOwner) {
    notify("error", label("UMBRAL.Refusal.NotOwner", { name: shownNameOf(actor) }));
    return false;
  }
  if (type !== DRAGGED_DEED) return undefined;
  if (deed === "afflict") void actor.addCondition(String(input?.status), { ...input, strict: true });
  return false;
}

export function onCanvasDrop(_canvas: unknown, data: Dropped): false | undefined {
  const scene = currentScene();
  if ((data.type !== DRAGGED_DEED && data.type !== "Item") || !scene) return undefined;
  const { x = NaN, y = NaN } = data;
  const { size } = scene.grid;
  const covers = (token: TokenDocument.Implementation): boolean =>
    x >= token.x && x < token.x + token.width * size && y >= token.y && y < token.y + token.height * size;
  const actor = scene.tokens.contents.findLast(
    (token) => covers(token) && isOnThisLevel(token) && (game.user.isGM || !token.hidden),
  )?.actor;
  if (data.type === DRAGGED_DEED) return actor ? onSheetDrop(actor, undefined, data) : false;
  // An item dropped on bare ground, or on a module's own kind of actor, is left to modules.
  if (!actor || !holderAt(actor.uuid)) return undefined;
  void fromUuid(data.uuid ?? "").then((item: unknown) => dropItem(isItem(item) ? item : null, actor));
  return false;
}

async function pin(slot: number, name: string, img: string, call: string, args: unknown[]): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) refuse("UMBRAL.Refusal.NoMacros");
  const command = `await game.system.api.${call}(${args.map((arg) => JSON.stringify(arg)).join(", ")});`;
  const existing = game.macros.find((macro) => macro.command === command && macro.isOwner);
  const macro =
    existing ?? (await Macro.implementation.create({ name, img, command, type: "script", scope: "global" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Macros hold UUIDs, so renaming an item or having two alike changes nothing. */
export function onHotbarDrop(
  _hotbar: unknown,
  { type, uuid, deed = "", actor, input, label: title }: Dropped,
  slot: number | string,
): false | undefined {
  if (type === DRAGGED_DEED) {
    const icon = deedById(deed)?.icon;
    const img = typeof icon === "string" ? iconPath(icon) : iconPath("skull-crack");
    void explaining(() =>
      pin(Number(slot), translate(title) || deed, img, "perform", [actor ?? null, deed, input ?? {}]),
    );
    return false;
  }
  const item: unknown = type === "Item" && /^(Actor|Scene)\./.test(uuid ?? "") && fromUuidSync(uuid ?? "");
  if (!isItem(item) || !deedOfItem(itemStateOf(item))) return undefined;
  void explaining(() => pin(Number(slot), shownItemName(item), item.img ?? "", "useItem", [uuid]));
  return false;
}
