/** A GM's buttons among the token controls. */
import { callAmbush, callFor } from "./doors.ts";

const TOOLS = {
  hazard: { icon: "fa-solid fa-fire", call: () => callFor("hazard") },
  request: { icon: "fa-solid fa-dice", call: () => callFor("request") },
  ambush: { icon: "fa-solid fa-eye-slash", call: () => callAmbush() },
};

export function addSceneTools(controls: Record<string, foundry.applications.ui.SceneControls.Control>): void {
  const tools = controls.tokens?.tools;
  if (!tools) return;
  for (const [deed, { icon, call }] of Object.entries(TOOLS)) {
    const name = `umbral${deed.charAt(0).toUpperCase()}${deed.slice(1)}`;
    const order = Object.keys(tools).length;
    tools[name] = {
      name,
      icon,
      order,
      title: `UMBRAL.Deed.${deed}`,
      button: true,
      visible: game.user.isGM,
      onChange: () => void call(),
    };
  }
}
