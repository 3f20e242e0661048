/** The GM's way to inflict a hazard on whoever is selected or targeted. */
import type { Being } from "../documents/actor.ts";
import { beingsAmong, nearbyBeings, selectedBeings, targetedBeings } from "../platform/actors.ts";
import { notify } from "../platform/i18n.ts";
import { label } from "../rules/label.ts";

export function openHazardTool(victims: Being[] = beingsAmong([...selectedBeings(), ...targetedBeings()])): void {
  const [anyone] = [...victims, ...nearbyBeings()].filter(({ isOwner }) => isOwner);
  if (anyone) void anyone.perform("hazard", { targets: victims });
  else notify("warn", label("UMBRAL.Dialog.Nobody"));
}

export function addSceneTools(controls: Record<string, foundry.applications.ui.SceneControls.Control>): void {
  const tools = controls.tokens?.tools;
  if (!tools) return;
  const order = Object.keys(tools).length;
  const shared = { button: true, visible: game.user.isGM };
  tools.umbralHazard = {
    ...shared,
    order,
    name: "umbralHazard",
    title: "UMBRAL.Deed.hazard",
    icon: "fa-solid fa-fire",
    onChange: () => openHazardTool(),
  };
}
