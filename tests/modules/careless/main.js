/* global CONFIG, Hooks */
Hooks.once("init", () => {
  CONFIG.UMBRAL.skills.juggling = { characteristic: "luck" };
  CONFIG.UMBRAL.skills.treeClimbing = { characteristic: "agility" };
});
