/** Foundry wants a settings menu's class at start-up. This one only fetches the real window and opens it. */
export class SkillsMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await (await import("./skills-dialog.ts")).openSkills();
    return this;
  }
}
