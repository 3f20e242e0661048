/** What is checked and filled in before a condition item is written. Each door says why it refuses. */
import { explaining, t } from "../platform/i18n.ts";
import {
  type ConditionItem,
  conditionOf,
  isConditionItem,
  judgeConditions,
  reservedIds,
} from "../platform/status-items.ts";
import { iconPath } from "../platform/system.ts";
import { allHolders } from "../platform/tribes.ts";
import { faultOf } from "../rules/catalogue/condition-rows.ts";
import { isSame } from "../rules/changes/patch.ts";
import { type Label, Refusal, refuse } from "../rules/label.ts";
import type { NamedCondition } from "../rules/statuses/homemade.ts";
import { suggestId } from "../rules/statuses/suggested-id.ts";
import { isSource } from "./migrations.ts";

async function allowing(document: unknown, check: (item: ConditionItem) => void): Promise<boolean> {
  const allowed = await explaining(() => {
    if (!game.user.isGM) refuse("UMBRAL.Condition.GmOnly");
    if (isConditionItem(document)) check(document);
    return true;
  });
  return !!allowed;
}

/** An item in a compendium is not yet in the world, so it clashes with none of the world's. */
function othersThan({ id, pack }: ConditionItem): NamedCondition[] {
  if (pack) return [];
  return judgeConditions()
    .standing.filter((other) => other.id !== id)
    .map(conditionOf);
}

function freeId(name: string, others: readonly NamedCondition[]): string {
  return suggestId(name, [...reservedIds(), ...others.map(({ slug }) => slug)]);
}

function refuseFor(fault: Label | undefined): void {
  if (fault) throw new Refusal(fault);
}

/** "Condition", "Condition (2)" or "Fever (Copy)": a name that Foundry gave, and that is about to be replaced. */
function isStopgap(name: string): boolean {
  return name === t("TYPES.Item.condition") || /\((\d+|cop\w+)\)$/i.test(name);
}

export function mayCreate(document: unknown): Promise<boolean> {
  return allowing(document, (item) => {
    if (item.parent) refuse("UMBRAL.Condition.NotOwned", { name: item.name });
    const [condition, others] = [conditionOf(item), othersThan(item)];
    const original = others.find(({ slug }) => slug === condition.slug);
    if (original?.name === item.name) refuse("UMBRAL.Condition.Already", { name: item.name });
    const isCopy = original && (item._stats.duplicateSource || item.name.includes(original.name));
    const slug = condition.slug && !isCopy ? condition.slug : freeId(item.name, others);
    refuseFor(faultOf({ ...condition, slug }, others, reservedIds()));
    const isBare = !item.img || item.img === Item.DEFAULT_ICON;
    item.updateSource({ system: { slug, ...(isCopy && { feminine: "" }) }, ...(isBare && { img: iconPath("aura") }) });
  });
}

function isBorne(slug: string): boolean {
  return allHolders().some(({ statuses }) => statuses.has(slug));
}

export function mayUpdate(document: unknown, changes: { name?: unknown; system?: unknown }): Promise<boolean> {
  return allowing(document, (item) => {
    const [before, others] = [conditionOf(item), othersThan(item)];
    const system = isSource(changes.system) ? changes.system : {};
    const name = typeof changes.name === "string" ? changes.name : before.name;
    const after: NamedCondition = Object.assign(conditionOf(item), { name });
    foundry.utils.mergeObject(after, foundry.utils.deepClone(system));
    after.slug = String(after.slug ?? "").trim();
    // Links and results name a condition by its id, so that follows only the first real name.
    const isFirstName = name !== before.name && isStopgap(before.name) && after.slug === before.slug;
    const follows = isFirstName && before.slug === freeId(before.name, others) && !isBorne(before.slug);
    if (follows || !after.slug) changes.system = { ...system, slug: (after.slug = freeId(name, others)) };
    // An item that is at fault already can be mended one field at a time.
    const [was, fault] = [before, after].map((condition) => faultOf(condition, others, reservedIds()));
    if (!isSame(was, fault)) refuseFor(fault);
  });
}

export async function mayDelete(document: unknown): Promise<boolean> {
  const counts = judgeConditions().standing.some((item) => item === document);
  return !counts || allowing(document, () => undefined);
}
