import { fault } from "../core/strict.ts";
import { parseHTML } from "../ui/dom.ts";
import type { ApplicationV2 } from "./application.ts";
import { loadTemplates, renderTemplate } from "./handlebars.ts";
import type { Data, Part, RenderOptions } from "./types.ts";

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

const PART_KEYS = ["template", "id", "templates", "scrollable", "classes"];

const within = (root: HTMLElement, selector: string): HTMLElement | null =>
  selector ? root.querySelector(selector) : root;

function singleRoot(partId: string, html: string): HTMLElement {
  const { children } = parseHTML(html);
  if (children.length !== 1) fault(`The part "${partId}" must render one root element, not ${children.length}.`);
  return children[0] as HTMLElement;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    #descriptor(partId: string): Part {
      const part = this.#descriptors[partId] ?? fault(`${this.constructor.name} has no part "${partId}".`);
      const unknown = Object.keys(part).find((key) => !PART_KEYS.includes(key));
      return unknown ? fault(`The part option "${unknown}" is not modelled.`) : part;
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((partId) => this.#descriptor(partId));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of options.parts ?? []) {
        const { template, id, classes = [] } = this.#descriptor(partId);
        const html = await renderTemplate(template, await this._preparePartContext(partId, context, options));
        const element = singleRoot(partId, html);
        if (this.form && (element.matches("form") || element.querySelector("form"))) {
          fault(`The part "${partId}" nests a form inside the application's own.`);
        }
        element.dataset.applicationPart = partId;
        element.classList.add(...classes);
        if (id) element.id = `${this.id}-${id}`;
        rendered[partId] = element;
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [partId, element] of Object.entries(result)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        if (prior) {
          const state: PartState = {};
          this._preSyncPartState(partId, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(partId, element, prior, state);
        } else content.append(element);
        this._attachPartListeners(partId, element, options);
        this.#parts[partId] = element;
      }
    }

    /** Only focus and listed scroll positions survive: not the caret, unsaved text or an open `details`. */
    _preSyncPartState(partId: string, _element: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = (this.#descriptor(partId).scrollable ?? []).flatMap((selector) => {
        const scroller = within(prior, selector);
        return scroller ? [[selector, scroller.scrollTop, scroller.scrollLeft] as [string, number, number]] : [];
      });
    }

    _syncPartState(_partId: string, element: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) within(element, state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) within(element, selector)?.scrollTo(left, top);
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}
  };
}
