// What the system assumes of core's applications. Probes stand in for its own sheets, so a failure here is about core.
import * as core from "../support/core.ts";
import { expect, test } from "../support/fixtures.ts";
import { placeToken } from "../support/world.ts";
import { installProbes } from "./windows.ts";

const { selectors, windowById } = core;

const lastLogged = (page) => page.evaluate(() => probes.log.at(-1));

async function openProbeSheet(page, actorId) {
  const id = await page.evaluate(async (actor) => {
    probes.sheet = await new probes.ProbeSheet({ document: game.actors.get(actor) }).render({ force: true });
    return probes.sheet.id;
  }, actorId);
  return windowById(page, id);
}

test("ApplicationV2 with Handlebars parts", async ({ table }) => {
  const gm = await table.join();
  await gm.evaluate(installProbes);
  const probe = windowById(gm, "probe");

  await test.step("a closed window renders only when forced, and calls a hook for each of its classes", async () => {
    const seen = await gm.evaluate(async () => {
      for (const name of ["Probe", "Parent"]) Hooks.once(`render${name}`, (_app, html) => probes.log.push(html.id));
      probes.app = await new probes.Probe().render();
      const unforced = probes.app.rendered;
      await probes.app.render({ force: true });
      return [unforced, foundry.applications.instances.get("probe") === probes.app, ...probes.log];
    });
    expect(seen).toEqual([false, true, "probe", "probe"]);
  });
  await test.step("options merge down the class chain into the frame", async () => {
    await expect(probe).toContainClass("parent child");
    await expect(probe.locator(`> ${selectors.windowContent}`)).toContainClass("inner");
    await expect(probe.locator(selectors.windowTitle)).toHaveText("A probe");
  });
  await test.step("an action gets the application and its element", async () => {
    await probe.getByText("Ping").click();
    expect(await lastLogged(gm)).toBe("probe pong");
  });
  await test.step("data-tooltip-text stays text", async () => {
    await gm.mouse.move(0, 0);
    await probe.getByText("Ping").hover();
    await expect(gm.locator(selectors.tooltip)).toHaveText("<b>tip</b>");
  });
  await test.step("the chosen tab survives a render", async () => {
    await probe.getByText("Tab.two").click();
    await expect(probe.getByText("Pane one")).toBeHidden();
    await gm.evaluate(async () => void (await probes.app.render()));
    await expect(probe.getByText("Pane two")).toBeVisible();
  });
  await test.step("a change submits flat, typed values, without disabled fields", async () => {
    await probe.locator("[name=box]").check();
    expect(await lastLogged(gm)).toEqual({ "a.text": "x", blank: null, box: true, fixed: "y", notes: "<p>Old</p>" });
  });
  await test.step("saving the rich text editor submits the form", async () => {
    await expect(probe.locator(selectors.editorContent), "editable while closed").toHaveCount(0);
    await probe.locator("prose-mirror").hover();
    await probe.locator(selectors.editorToggle).click();
    await probe.locator(selectors.editorContent).fill("New");
    await probe.locator(selectors.editorSave).click();
    await expect.poll(async () => (await lastLogged(gm)).notes).toBe("<p>New</p>");
    await expect(probe.locator(selectors.editorContent), "editable after saving").toHaveCount(0);
  });
  await test.step("rendering one part keeps the others, the focus and listed scroll positions", async () => {
    await probe.locator("[name=blank]").focus();
    const kept = await gm.evaluate(async () => {
      const find = (selector) => probes.app.element.querySelector(selector);
      const [tabs, list] = [find(".tabs"), find(".list")];
      list.scrollTop = 50;
      await probes.app.render({ parts: ["body"] });
      return [find(".tabs") === tabs, find(".list") === list, find(".list").scrollTop, find(":focus").name];
    });
    expect(kept).toEqual([true, false, 50, "blank"]);
  });
  await test.step("parts are named, and one that _replaceHTML is not given stays", async () => {
    const kept = await gm.evaluate(async () => {
      const { app } = probes;
      const parts = () => ["tabs", "body"].map((id) => app.element.querySelector(`[data-application-part=${id}]`));
      const before = parts();
      app._replaceHTML = ({ tabs }, ...rest) => probes.Probe.prototype._replaceHTML.call(app, { tabs }, ...rest);
      await app.render();
      delete app._replaceHTML;
      return parts().map((part, index) => part === before[index]);
    });
    expect(kept).toEqual([false, true]);
  });
  await test.step("a double click on the header minimises the window, and another restores it", async () => {
    await probe.locator(selectors.windowTitle).dblclick();
    await expect(probe).toContainClass("minimized");
    await expect(probe.locator(selectors.windowContent)).toBeHidden();
    await probe.locator(selectors.windowTitle).dblclick();
    await expect(probe).not.toHaveClass(/m(in|ax)imiz/);
  });
  await test.step("the header moves the window, and resizing stops at its CSS minimum", async () => {
    const dragBy = async (handle, x) => {
      const box = await probe.locator(handle).boundingBox();
      await probe.locator(handle).hover();
      await gm.mouse.down();
      await gm.mouse.move(box.x + box.width / 2 + x, box.y + box.height / 2, { steps: 4 });
      await gm.mouse.up();
    };
    const { x } = await probe.boundingBox();
    await gm.addStyleTag({ content: "#probe { min-width: 350px }" });
    await dragBy(selectors.windowTitle, 40);
    await dragBy(selectors.resizeHandle, -200);
    expect(await probe.boundingBox()).toMatchObject({ x: x + 40, width: 350 });
  });
  await test.step("Escape closes the window when no field has the focus", async () => {
    await gm.evaluate(() => document.activeElement.blur());
    await gm.keyboard.press("Escape");
    await expect(probe).toHaveCount(0);
  });
  await test.step("a part with two roots fails to render", async () => {
    table.allowErrors(/one root element|single HTML element/);
    await expect(gm.evaluate(() => new probes.TwoRoots().render({ force: true }))).rejects.toThrow(/element/);
  });
});

test("actor sheets", async ({ table }) => {
  const [gm, player] = [await table.join(), await table.join("Player 1")];
  await gm.evaluate(installProbes);
  const [actorId, itemId] = await gm.evaluate(async () => [
    (await probes.create("Actor", { name: "Probe", ownership: { default: 2 } })).id,
    (await probes.create("Item", { name: "Pebble" })).id,
  ]);
  const sheet = await openProbeSheet(gm, actorId);
  const rows = sheet.locator("li");

  await test.step("editing a field saves the document", async () => {
    await sheet.locator("[name=name]").fill("Renamed");
    await sheet.locator("[name=name]").blur();
    await expect.poll(() => gm.evaluate(() => probes.sheet.actor.name)).toBe("Renamed");
  });
  await test.step("a dropped item is copied, and the sheet renders again", async () => {
    await core.openSidebarTab(gm, "items");
    for (const count of [1, 2]) {
      await core.dragTo(core.directoryEntry(gm, "items", itemId), sheet);
      await expect(rows).toHaveCount(count);
    }
  });
  await test.step("dropping an owned item on another sorts it", async () => {
    const moved = await rows.last().getAttribute("data-item-id");
    await core.dragTo(rows.last(), rows.first());
    const order = () => probes.sheet.actor.items.contents.toSorted((a, b) => a.sort - b.sort).map(({ id }) => id);
    await expect.poll(() => gm.evaluate(order)).toEqual([moved, expect.any(String)]);
  });
  await test.step("a dragged row carries its type and UUID as plain text", async () => {
    const uuid = await gm.evaluate(() => {
      const record = ({ dataTransfer }) => probes.log.push(JSON.parse(dataTransfer.getData("text/plain")));
      document.addEventListener("drop", record, { capture: true, once: true });
      return probes.sheet.actor.items.contents[0].uuid;
    });
    await core.dragTo(rows.first(), sheet.locator("button.roll"));
    expect(await lastLogged(gm)).toEqual({ type: "Item", uuid });
  });
  await test.step("a dropped actor reaches _onDropActor, unless the drop's hook returns false", async () => {
    await gm.evaluate(() => {
      probes.log.length = 0;
      Hooks.once(
        "dropActorSheetData",
        (actor, app, { type }) => !probes.log.push([actor.id, app === probes.sheet, type]),
      );
    });
    await core.openSidebarTab(gm, "actors");
    for (let drop = 0; drop < 2; drop++) await core.dragTo(core.directoryEntry(gm, "actors", actorId), sheet);
    await expect.poll(() => gm.evaluate(() => probes.log)).toEqual([[actorId, true, "Actor"], `Actor.${actorId}`]);
  });
  await test.step("a drop on the hotbar calls a hook with its data and slot", async () => {
    await gm.evaluate(
      () => void Hooks.once("hotbarDrop", (_bar, { type }, slot) => !probes.log.push([type, Number(slot)])),
    );
    await core.dragTo(core.directoryEntry(gm, "actors", actorId), core.hotbarSlot(gm, 3));
    expect(await lastLogged(gm)).toEqual(["Actor", 3]);
  });
  await test.step("a drop on a token calls a hook with a point inside it", async (step) => {
    step.skip(core.onFoundry, "This needs Foundry's canvas.");
    const { id } = await placeToken(gm, `Actor.${actorId}`, 2);
    await gm.evaluate(() => {
      Hooks.once("dropCanvasData", (_canvas, { x, y }) => !probes.log.push([x, y].map((n) => Math.floor(n / 100))));
    });
    await core.dragTo(core.directoryEntry(gm, "actors", actorId), core.tokenCard(gm, id));
    expect(await lastLogged(gm)).toEqual([2, 0]);
  });
  await test.step("a form whose data is processed to nothing writes nothing", async () => {
    const seen = await gm.evaluate(async () => {
      const { sheet } = probes;
      sheet._processFormData = () => ({});
      sheet.element.querySelector("[name=name]").value = "Ignored";
      await sheet.submit();
      return { name: sheet.actor.name, firstRenders: sheet.firstRenders };
    });
    expect(seen).toEqual({ name: "Renamed", firstRenders: 1 });
  });
  await test.step("a registered sheet becomes its type's default", async () => {
    const chosen = await gm.evaluate(async () => {
      const { api, apps, sheets } = foundry.applications;
      class ItemProbe extends api.HandlebarsApplicationMixin(sheets.ItemSheetV2) {}
      const [type] = Object.keys(CONFIG.Item.dataModels);
      apps.DocumentSheetConfig.registerSheet(Item, "probe", ItemProbe, { types: [type], makeDefault: true });
      return (await probes.create("Item", { name: "Flint" })).sheet instanceof ItemProbe;
    });
    expect(chosen).toBe(true);
  });
  await test.step("an observer's controls are disabled before the sheet's own _onRender", async () => {
    await player.evaluate(installProbes);
    await player.waitForFunction((id) => game.actors.has(id), actorId);
    const observed = await openProbeSheet(player, actorId);
    await expect(observed.locator("[name=name]")).toBeDisabled();
    await expect(observed.locator("button.roll")).toBeDisabled();
    await expect(observed.locator("button.browse")).toBeEnabled();
  });
  await test.step("deleting the document closes its sheet", async () => {
    await gm.evaluate(async () => void (await probes.sheet.actor.delete()));
    await expect(sheet).toHaveCount(0);
    await expect.poll(() => lastLogged(gm)).toBe("closed");
  });
});

test("dialogs, templates, enriched text and notifications", async ({ table }) => {
  const gm = await table.join();
  await gm.evaluate(installProbes);
  const dialog = gm.locator(selectors.dialog);
  const ask = () =>
    gm.evaluate(() =>
      foundry.applications.api.DialogV2.wait({
        window: { title: "Question" },
        content: '<input name="answer" value="42" onclick="void 0">',
        buttons: [
          { action: "read", label: "Read", callback: (_event, button) => button.form.elements.answer.value },
          { action: "plain", label: "Plain" },
        ],
      }),
    );

  await test.step("a dialog cleans its content and resolves to its button's result", async () => {
    const answer = ask();
    await expect(dialog.locator("input:not([onclick])")).toBeVisible();
    await dialog.locator("[data-action=read]").click();
    expect(await answer).toBe("42");
    await expect(dialog).toHaveCount(0);
  });
  await test.step("a button without a callback resolves to its action", async () => {
    const answer = ask();
    await dialog.locator("[data-action=plain]").click();
    expect(await answer).toBe("plain");
    await expect(dialog).toHaveCount(0);
  });
  await test.step("a dismissed dialog resolves to null", async () => {
    const answer = ask();
    await core.closeWindow(dialog);
    expect(await answer).toBeNull();
  });
  await test.step("a file picker opens on the current path", async () => {
    await gm.evaluate(() => {
      const { implementation } = foundry.applications.apps.FilePicker;
      void new implementation({ type: "image", current: "icons/svg/dead.svg" }).browse();
    });
    const picker = gm.locator(selectors.window).filter({ has: gm.locator("input[value='icons/svg/dead.svg']") });
    await core.closeWindow(picker);
    await expect(picker).toHaveCount(0);
  });
  await test.step("a pack opens with render(true)", async () => {
    await core.closeWindow(await core.openPack(gm, await gm.evaluate(() => game.packs.contents[0].collection)));
  });
  await test.step("a button added to the token controls is drawn", async (step) => {
    step.skip(core.onFoundry, "This needs Foundry's canvas.");
    await expect(core.sceneTool(gm, "umbralHazard")).toBeVisible();
  });
  await test.step("the page names its theme, and the system's styles are in a layer", async () => {
    await expect(gm.locator("body")).toContainClass("theme-dark");
    const layers = await gm.evaluate(() =>
      [...document.styleSheets]
        .flatMap(({ cssRules }) => [...cssRules])
        .filter(({ href }) => href?.includes(`systems/${game.system.id}/`))
        .map(({ layerName }) => layerName),
    );
    expect(new Set(layers)).toEqual(new Set(["system"]));
  });
  await test.step("a loaded template is a partial, named by its path", async () => {
    const kind = await gm.evaluate(async () => {
      const path = `systems/${game.system.id}/templates/cards/blank.hbs`;
      await foundry.applications.handlebars.loadTemplates([path]);
      return typeof Handlebars.partials[path];
    });
    expect(kind).toBe("function");
  });
  await test.step("a partial may include itself, and reads the root from any depth", async () => {
    const html = await gm.evaluate(() => {
      const { template } = probes.part("branch", "");
      const source = `({{@root.mark}}{{#each this.kids}}{{> "${template}"}}{{/each}})`;
      probes.part("branch", source);
      return foundry.applications.handlebars.renderTemplate(template, { mark: "x", kids: [{ kids: [{ kids: [] }] }] });
    });
    expect(html).toBe("(x(x(x)))");
  });
  await test.step("templates read inherited getters and have core's helpers", async () => {
    const html = await gm.evaluate(() => {
      const source = `{{user.isGM}} {{ifThen (and (gte 2 2) (not (eq 1 "1"))) "yes" "no"}} {{checked true}} {{numberFormat 2 sign=true}}`;
      return foundry.applications.handlebars.renderTemplate(probes.part("helpers", source).template, {
        user: game.user,
      });
    });
    expect(html).toBe("true yes checked +2");
  });
  await test.step("secrets are removed unless asked for", async () => {
    const shown = await gm.evaluate(async () => {
      const { implementation } = foundry.applications.ux.TextEditor;
      const html = '<section class="secret"><p>Hush</p></section>';
      const texts = [await implementation.enrichHTML(html), await implementation.enrichHTML(html, { secrets: true })];
      return texts.map((text) => text.includes("Hush"));
    });
    expect(shown).toEqual([false, true]);
  });
  await test.step("chat content is enriched: links, inline rolls and custom enrichers", async () => {
    const id = await gm.evaluate(async () => {
      CONFIG.TextEditor.enrichers.push({
        id: "probe",
        pattern: /@Probe/g,
        enricher: () => document.createElement("mark"),
        onRender: (element) => (element.querySelector("mark").textContent = "Live"),
      });
      const journal = await CONFIG.JournalEntry.documentClass.create({ name: "Probe notes" });
      return (await ChatMessage.create({ content: `<p>@UUID[${journal.uuid}] [[2 + 3]] @Probe</p>` })).id;
    });
    const message = core.chatMessage(gm, id);
    await core.openSidebarTab(gm, "chat");
    await expect(message.locator(selectors.inlineRoll)).toHaveText("5");
    await expect(message.locator("mark")).toHaveText("Live");
    await message.locator(selectors.contentLink).click();
    await expect(gm.locator(selectors.windowTitle, { hasText: "Probe notes" })).toBeVisible();
  });
  await test.step("an enricher may answer late, and one that answers null leaves the text", async () => {
    const html = await gm.evaluate(() => {
      const enricher = async ([, word]) => (word === "yes" ? document.createElement("hr") : null);
      CONFIG.TextEditor.enrichers.push({ id: "late", pattern: /\[\[\/(yes|año) 1\]\]/gu, enricher, onRender() {} });
      return foundry.applications.ux.TextEditor.implementation.enrichHTML("[[/yes 1]] [[/año 1]]");
    });
    expect(html).toMatch(/<hr>.* \[\[\/año 1\]\]$/);
  });
  await test.step("a settings menu keeps its class, and the system's languages can be fetched", async () => {
    const found = await gm.evaluate(async () => {
      const { type, restricted } = game.settings.menus.get("umbral-2d6.skillsMenu");
      const { path } = [...game.system.languages].find(({ lang }) => lang === "es");
      const response = await fetch(foundry.utils.getRoute("systems/umbral-2d6/lang/es.json"));
      const isApplication = new type() instanceof foundry.applications.api.ApplicationV2;
      return [isApplication, restricted, path.replace("systems/umbral-2d6/", ""), "UMBRAL" in (await response.json())];
    });
    expect(found).toEqual([true, true, "lang/es.json", true]);
  });
  await test.step("a notification is HTML, and a progress bar's text can change", async () => {
    await gm.evaluate(() =>
      ui.notifications.info("Start", { progress: true }).update({ pct: 0.5, message: "<b>Half</b>" }),
    );
    await expect(core.notifications(gm, "info").locator("b")).toHaveText("Half");
  });
});

test("the chat log", async ({ table }) => {
  const [gm, player] = [await table.join(), await table.join("Player 1")];
  const post = (data) =>
    gm.evaluate(async ({ formula, ...rest }) => {
      const rolls = formula ? [await new Roll(formula).evaluate()] : [];
      return (await ChatMessage.create({ ...rest, rolls, whisper: [game.user.id] })).id;
    }, data);
  await gm.evaluate(() =>
    Hooks.on("renderChatMessageHTML", (_message, html) => void (html.dataset.attached = html.isConnected)),
  );
  const whisper = await post({ content: "Psst" });
  const roll = await post({ formula: "1d1 + 7000" });

  await test.step("the render hook gets an element that is not yet in the page", async () => {
    await expect(core.chatMessage(gm, whisper)).toHaveAttribute("data-attached", "false");
  });
  await test.step("a private roll shows its total only to its recipients", async () => {
    await expect(core.chatMessage(gm, roll)).toContainText("7001");
    await expect(core.chatMessage(player, roll)).toContainText("?");
    await expect(core.chatMessage(player, roll)).not.toContainText("700");
  });
  await test.step("others do not see a whisper until it is revealed", async () => {
    await expect(core.chatMessage(player, whisper)).toHaveCount(0);
    await gm.evaluate(async (id) => void (await game.messages.get(id).update({ whisper: [] })), whisper);
    await expect(core.chatMessage(player, whisper)).toContainText("Psst");
  });
  await test.step("a deleted message leaves the log", async () => {
    await gm.evaluate(async (id) => void (await game.messages.get(id).delete()), roll);
    await expect(core.chatMessage(player, roll)).toHaveCount(0);
  });
});

test("form helpers draw a registered model's fields, which core has localised", async ({ table }) => {
  const gm = await table.join("Gamemaster", { lang: "es" });
  const draw = (call: string, path: string, context = {}) =>
    gm.evaluate(
      ({ call, path, context }) => {
        const field = CONFIG.Item.dataModels.weapon.schema.getField(path);
        const input = (_field, { name, value }) => foundry.applications.fields.createTextInput({ name, value });
        const holder = document.getElementById("drawn") ?? document.body.appendChild(document.createElement("div"));
        Object.assign(holder, { id: "drawn", innerHTML: Handlebars.compile(call)({ field, input, ...context }) });
      },
      { call, path, context },
    );
  const drawn = gm.locator("#drawn");

  await test.step("label and hint come from FIELDS, and rootId ties the label to the input", async () => {
    await draw('{{formGroup field value=text rootId="root" classes="one two"}}', "taboo", { text: '"><b>' });
    await expect(drawn.locator("> .form-group")).toContainClass("one two");
    await expect(drawn.getByLabel("Tabú")).toHaveValue('"><b>');
    await expect(drawn.getByLabel("Tabú")).toHaveAttribute("name", "system.taboo");
    await expect(drawn.locator(".hint")).toHaveText("Aparece en cada tarjeta de ataque.");
  });
  await test.step("a nested field is localised, and name, hint and input replace the field's own", async () => {
    await draw('{{formGroup field name="given" value="3,5" hint="Mine" input=input rootId="root"}}', "aid.bonus");
    await expect(drawn.getByLabel("Bonificador de ayuda")).toHaveAttribute("type", "text");
    await expect(drawn.locator(".form-fields [name=given]")).toHaveValue("3,5");
    await expect(drawn.locator(".hint")).toHaveText("Mine");
  });
  await test.step("options make any text field a drop-down, in their order, after the blank", async () => {
    const options = ["b", "a"].map((value) => ({ value, label: value.toUpperCase() }));
    await draw('{{formInput field value="a" options=options blank="—"}}', "aid.skill", { options });
    await expect(drawn.locator("option")).toHaveText(["—", "B", "A"]);
    await expect(drawn.locator("select")).toHaveValue("a");
  });
  await test.step("a boolean is a checkbox", async () => {
    await draw("{{formInput field value=true}}", "fiery");
    await expect(drawn.locator("input[type=checkbox]")).toBeChecked();
  });
  await test.step("a field keeps options that core does not know, and shows those that it does", async () => {
    const seen = await gm.evaluate(() => {
      const field = new foundry.data.fields.NumberField({ min: 1, integer: true, initial: 2, ours: "kept" });
      return [field.options.ours, field.min, field.integer, field.initial];
    });
    expect(seen).toEqual(["kept", 1, true, 2]);
  });
});
