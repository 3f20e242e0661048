/** Runs in the page. Core caches templates as partials, which lets the probes do without files. */
export function installProbes() {
  const { api, sheets } = foundry.applications;
  const part = (name, source, options = {}) => {
    const template = `systems/${game.system.id}/probe/${name}.hbs`;
    Handlebars.registerPartial(template, Handlebars.compile(source));
    return { template, ...options };
  };
  const log = [];
  const Base = api.HandlebarsApplicationMixin(api.ApplicationV2);
  class Parent extends Base {
    static DEFAULT_OPTIONS = { classes: ["parent"], position: { width: 400, height: "auto" } };
  }
  class Probe extends Parent {
    static DEFAULT_OPTIONS = {
      id: "probe",
      tag: "form",
      classes: ["child"],
      window: { title: "A probe", resizable: true, contentClasses: ["inner"] },
      form: { submitOnChange: true, handler: (_event, _form, data) => void log.push(data.object) },
      actions: {
        ping(_event, target) {
          log.push(`${this.id} ${target.dataset.word}`);
        },
      },
    };
    static TABS = { main: { tabs: [{ id: "one" }, { id: "two" }], initial: "one", labelPrefix: "Tab" } };
    static PARTS = {
      tabs: part(
        "tabs",
        `<div><nav class="tabs">{{#each tabs}}<a data-action="tab" data-group="main" data-tab="{{id}}">{{label}}</a> {{/each}}</nav>
        {{#each tabs}}<p class="tab {{cssClass}}" data-group="main" data-tab="{{id}}">Pane {{id}}</p>{{/each}}</div>`,
      ),
      body: part(
        "body",
        `<div><input name="a.text" value="x"><input type="number" name="blank"><input type="checkbox" name="box">
        <input name="off" disabled><input name="fixed" value="y" readonly>
        <button type="button" data-action="ping" data-word="pong" data-tooltip-text="<b>tip</b>">Ping</button>
        <div class="list" style="height: 40px; overflow: auto"><p style="height: 400px"></p></div>
        <prose-mirror name="notes" value="<p>Old</p>" toggled style="height: 140px"><p>Old</p></prose-mirror></div>`,
        { scrollable: [".list"] },
      ),
    };
  }
  class TwoRoots extends Base {
    static PARTS = { body: part("roots", "<p></p><p></p>") };
  }
  const SheetBase = api.HandlebarsApplicationMixin(sheets.ActorSheetV2);
  class ProbeSheet extends SheetBase {
    static DEFAULT_OPTIONS = { form: { submitOnChange: true }, position: { width: 400, height: 400, left: 20 } };
    static PARTS = {
      body: part(
        "sheet",
        `<div><input name="name" value="{{source.name}}"><button type="button" class="roll">Roll</button>
        <button type="button" class="browse">Browse</button>
        <ol>{{#each document.items.contents}}<li class="draggable" data-item-id="{{id}}">{{name}}</li>{{/each}}</ol></div>`,
      ),
    };
    async _onFirstRender(...args) {
      await super._onFirstRender(...args);
      this.firstRenders = (this.firstRenders ?? 0) + 1;
    }
    async _onRender(...args) {
      await super._onRender(...args);
      this.element.querySelector(".browse").disabled = false;
    }
    async _onDropActor(_event, actor) {
      log.push(actor.uuid);
    }
    _onClose(options) {
      super._onClose(options);
      log.push("closed");
    }
  }
  const create = (name, data) =>
    CONFIG[name].documentClass.create({ type: Object.keys(CONFIG[name].dataModels)[0], ...data });
  globalThis.probes = { log, part, create, Probe, TwoRoots, ProbeSheet };
}
