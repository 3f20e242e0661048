/** The window that actor and item sheets share. What a sheet shows and does is its `Contents`, fetched when it first opens. */
import { saveBeforeClicks } from "../platform/press.ts";
import { isHtmlElement } from "../platform/windows.ts";
import { loadPartials } from "../views/templates.ts";
import type { Shown } from "./contents.ts";
import type { Edited } from "./sheet-editing.ts";
import { TypingGuard } from "./typing-guard.ts";

/** The part of core's sheets that ours build on. The typings cannot follow a mixin over either of two base classes. */
export declare abstract class CoreSheet {
  static DEFAULT_OPTIONS: object;
  static PARTS: Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;
  static TABS: object;
  readonly document: Edited;
  readonly element: HTMLElement;
  readonly id: string;
  readonly isEditable: boolean;
  readonly tabGroups: Record<string, string | null>;
  get title(): string;
  render(options?: { force?: boolean }): Promise<unknown>;
  protected _prepareTabs(group: string): TabViews;
  protected _onClickAction(event: MouseEvent, button: HTMLElement): void;
  protected _prepareContext(options: object): Promise<object>;
  protected _replaceHTML(fresh: Record<string, HTMLElement>, content: HTMLElement, options: object): void;
  protected _onFirstRender(context: object, options: object): Promise<void>;
  protected _onRender(context: object, options: object): Promise<void>;
  protected _onChangeForm(config: object, event: Event): void;
  protected _processFormData(): object;
  /** On actor sheets alone. */
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
}

export type TabViews = Record<string, foundry.applications.api.ApplicationV2.Tab>;

const TAB_OR_PAGE = ".tabs [data-group][data-tab], .tab[data-group][data-tab]";

/** A tab may be clicked while a part is being drawn, and core ignores further clicks on the tab that it thinks is shown. */
function showChosenTabs(root: HTMLElement, chosen: CoreSheet["tabGroups"]): void {
  for (const element of [root, ...root.querySelectorAll<HTMLElement>(TAB_OR_PAGE)]) {
    const { group = "", tab } = element.dataset;
    if (chosen[group]) element.classList.toggle("active", tab === chosen[group]);
  }
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- a mixin's class type cannot be written out
export function umbralSheet(core: foundry.applications.api.HandlebarsApplicationMixin.BaseClass) {
  const Base = foundry.applications.api.HandlebarsApplicationMixin(core) as unknown as typeof CoreSheet;

  abstract class UmbralSheet extends Base {
    static override DEFAULT_OPTIONS: object = {
      classes: ["umbral", "umbral-sheet"],
      window: { resizable: true },
    };

    readonly guard = new TypingGuard();
    readonly umbralWatches = true;
    drawnFor = "";

    /** What it shows from outside its document, such as the time. The sheet is redrawn when this string changes. */
    get surroundings(): string {
      return "";
    }

    isStale(_changed: ReadonlySet<string>): boolean {
      return this.drawnFor !== this.surroundings;
    }

    abstract loadContents(): Promise<Shown>;

    /** Loaded by the first render, and so before any click. */
    contents: Shown | undefined;

    tabViews(): TabViews {
      return this._prepareTabs("main");
    }

    get isLimited(): boolean {
      return this.document.limited;
    }

    /** With Limited ownership the templates draw empty parts, so Foundry can fill them if the user gains more. */
    protected override async _prepareContext(options: object): Promise<object> {
      const [contents] = await Promise.all([this.loadContents(), loadPartials()]);
      this.contents = contents;
      this.guard.beginDrawing();
      this.drawnFor = this.surroundings;
      const { name, img } = this.document;
      const shown = this.isLimited ? { limited: true } : await contents.view();
      return { ...(await super._prepareContext(options)), name, img, rootId: this.id, isGM: game.user.isGM, ...shown };
    }

    protected override _replaceHTML(fresh: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      // Before the swap, as core cannot give a hidden page back its scroll or its focus.
      for (const root of [content, ...Object.values(fresh)]) showChosenTabs(root, this.tabGroups);
      this.guard.swap(fresh, content, (parts) => super._replaceHTML(parts, content, options));
    }

    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      this.guard.watch(this.element, () => void this.render());
      this.element.addEventListener("input", ({ target }) => this.contents?.preview(target));
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      // Core disables every control for an observer, who must still be able to look around.
      for (const control of this.element.querySelectorAll<HTMLButtonElement | HTMLSelectElement>("[data-browses]"))
        control.disabled = false;
    }

    protected override _onChangeForm(config: object, event: Event): void {
      super._onChangeForm(config, event);
      const { target } = event;
      const isOpen = this.isEditable || (isHtmlElement(target) && "browses" in target.dataset);
      if (isOpen && this.contents) saveBeforeClicks(this.contents.save(target));
    }

    /** Foundry sends here every `data-action` that is not its own. */
    protected override _onClickAction(event: MouseEvent, button: HTMLElement): void {
      if (!this.contents?.act(button, event)) super._onClickAction(event, button);
    }

    /** Each field has saved itself already, so submitting the form has nothing to add. */
    protected override _processFormData(): Record<string, unknown> {
      return {};
    }
  }
  return UmbralSheet;
}
