/* global CONFIG, game, Hooks */
Hooks.once("init", () => {
  const { statuses, skills, deeds, hazards } = CONFIG.UMBRAL;

  skills.swimming = { characteristic: "strength" };

  statuses.frostbitten = {
    label: "WINTER.Frostbitten",
    description: "WINTER.FrostbittenHelp",
    icon: "modules/long-winter/frost.svg",
    modifiers: [{ fits: ["characteristic.dexterity", "skill.swimming"], ud: 2 }],
    tick: "1",
  };

  deeds.thaw = { from: ["frostbitten"], check: { skill: "cold" } };

  deeds.swimAcross = {
    check: { skill: "swimming", ud: 9 },
    resolve({ actor }, { outcome }) {
      const { gain, impact, succeeded } = game.system.api.rules;
      return succeeded(outcome) ? {} : { impacts: [impact(actor, gain("frostbitten", "icyWater"))] };
    },
  };

  hazards.rockfall = {
    icon: "falling-rocks",
    field: { name: "rocks", type: "number", min: 1, max: 10, initial: 2 },
    dice: ({ rocks }) => `${rocks}d6`,
  };
});
