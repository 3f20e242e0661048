/** A GM's own Active Effects on a sheet. Core's sheet edits them. */
import { t } from "../platform/i18n.ts";
import { statusOf } from "../platform/status-effects.ts";
import { iconPath } from "../platform/system.ts";
import { openSheet } from "../platform/windows.ts";
import { confirmDeletion } from "./item-list.ts";
import type { SheetAction } from "./contents.ts";
import type { Edited } from "./sheet-editing.ts";

type Effect = ActiveEffect.Implementation;

function effectsOn(document: Edited): Effect[] {
  const effects: Effect[] =
    document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;
  return effects.filter((effect) => !statusOf(effect));
}

export interface EffectRow {
  uuid: string;
  name: string;
  img: string | null;
  enabled: boolean;
  active: boolean;
  /** The item that carries it, when that is not the document on show. */
  source: string | undefined;
}

export function effectRows(document: Edited): EffectRow[] {
  return effectsOn(document).map((effect) => ({
    uuid: effect.uuid,
    name: effect.name,
    img: effect.img,
    enabled: !effect.disabled,
    active: effect.active,
    source: effect.parent === document ? "" : effect.parent?.name,
  }));
}

function withEffect(action: (effect: Effect) => unknown): SheetAction<{ document: Edited }> {
  return ({ document }, button) => {
    const { effect: uuid } = button.closest<HTMLElement>("[data-effect]")?.dataset ?? {};
    const effect = effectsOn(document).find((candidate) => candidate.uuid === uuid);
    return effect && action(effect);
  };
}

export const EFFECT_ACTIONS: Record<string, SheetAction<{ document: Edited }>> = {
  openEffect: withEffect(openSheet),
  toggleEffect: withEffect((effect) => effect.update({ disabled: !effect.disabled })),
  deleteEffect: withEffect(async (effect) => (await confirmDeletion(effect.name)) && effect.delete()),
  async createEffect({ document }) {
    const data = { name: t("UMBRAL.Create.effect"), img: iconPath("aura"), duration: {} };
    await openSheet(await ActiveEffect.implementation.create(data, { parent: document }));
  },
};
