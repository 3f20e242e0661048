import { test } from "../support/fixtures.ts";
import { assume } from "./assume.ts";

test("scripts and languages fetched later, sheet actions, and what a GM's conditions rely on", async ({ table }) => {
  await assume(await table.join("Gamemaster"), async () => {
    const root = `systems/${game.system.id}/`;
    const enrich = (text) => foundry.applications.ux.TextEditor.implementation.enrichHTML(text);
    const isLink = async (text) => (await enrich(text)).includes("data-deed");

    // A second copy of the system would open the registries again.
    const registries = CONFIG.UMBRAL;
    await import(`${foundry.utils.getRoute(`${root}scripts/umbral.js`)}?again`);

    const [packed] = await game.packs.get(`${game.system.id}.creatures-en`).getDocuments();
    const actor = await Actor.implementation.create(game.actors.fromCompendium(packed));
    const { sheet } = actor;
    await sheet.render(true);
    const buttons = [...sheet.element.querySelectorAll(".window-content [data-action]")];
    const ours = buttons.map(({ dataset }) => dataset.action).filter((name) => name !== "tab");
    const arrived = [];
    sheet._onClickAction = (_event, { dataset }) => arrived.push(dataset.action);
    buttons.find(({ dataset }) => dataset.action === ours[0]).click();
    const core = foundry.applications.sheets.ActorSheetV2.prototype;
    sheet.changeTab("story", "main");
    const chosenTab = sheet.tabGroups.main;
    await sheet.close();

    actor.statuses.add("probe");
    actor.reset();

    const item = await Item.implementation.create({ name: "Probe", type: "gear" });
    const stamps = [item._stats.lastModifiedBy, typeof item._stats.createdTime];
    const [{ id, name }] = CONFIG.statusEffects;
    const listed = () => CONFIG.statusEffects.find((status) => status.id === id);
    listed().name = "Renamed";
    // 14 lists them from its index by id.
    const shown = Object.values(CONFIG.statusEffects).find((status) => status.id === id).name;
    listed().name = name;

    const findings = {
      "the manifest's script, at another address, starts nothing again": [CONFIG.UMBRAL === registries, true],
      "a link with an accent, in a language that is not loaded, is drawn": [await isLink("[[/caída 12]]"), true],
      "an enricher's null leaves the text": [await enrich("[[/nonesuch 1]]"), "[[/nonesuch 1]]"],
      "core has no action by the name of one of ours": [ours.filter((action) => action in sheet.options.actions), []],
      "an action with no handler goes to _onClickAction": [arrived, [ours[0]]],
      "tabGroups holds the tab that was chosen": [chosenTab, "story"],
      "an actor sheet has a _canDragDrop to override": [typeof core._canDragDrop, "function"],
      "reset works out an actor's statuses again": [actor.statuses.has("probe"), false],
      "an import knows its source": [actor._stats.compendiumSource, packed.uuid],
      "a new item says who made it, and when": [stamps, [game.user.id, "number"]],
      "a status can be changed in place": [shown, "Renamed"],
    };
    await Promise.all([actor.delete(), item.delete()]);
    return findings;
  });
});
