/**
 * Keeps a world's own skills in the game's tables. No schema lists the skills, so they can join after Foundry has built
 * the documents, which is the first time that it promises to have the settings. Nobody has to reload.
 */
import { SkillsMenu } from "./dialogs/skills-menu.ts";
import { lendText, t } from "./platform/i18n.ts";
import { SYSTEM_ID } from "./platform/system.ts";
import { allHolders } from "./platform/tribes.ts";
import { joinWorldSkills } from "./rules/catalogue/world-skills.ts";
import { refreshConditions } from "./world-conditions.ts";

function takeIn(): void {
  const { rows } = game.settings.get(SYSTEM_ID, "skills");
  for (const { id, name, removed } of joinWorldSkills(rows))
    lendText(`UMBRAL.Skill.${id}`, removed ? t("UMBRAL.Skills.Marked", { name }) : name);
  // What Active Effects do to each skill is worked out as an actor is prepared.
  for (const actor of allHolders()) actor.reset();
}

function onChange(): void {
  takeIn();
  // A condition's reminder may name a skill. This redraws cards and sheets too.
  refreshConditions();
}

function register(): void {
  game.settings.register(SYSTEM_ID, "skills", { scope: "world", config: false, type: Object, default: {}, onChange });
  game.settings.registerMenu(SYSTEM_ID, "skillsMenu", {
    name: "UMBRAL.Skills.Title",
    label: "UMBRAL.Skills.Open",
    hint: "UMBRAL.Skills.Hint",
    icon: "fa-solid fa-person-swimming",
    type: SkillsMenu,
    restricted: true,
  });
}

/** Call this before `registerWorldConditions`, whose reminders name skills. */
export function watchSkills(): void {
  Hooks.once("init", register);
  Hooks.once("setup", () => {
    if (game.settings.get(SYSTEM_ID, "skills").rows) takeIn();
  });
}
