/** What the actor and item sheets have in common. */
import { loadPartials } from "../views/templates.ts";
import { formGroupView, type FormGroupView } from "./form-group.ts";
import { modelFieldsOf } from "./schema-fields.ts";
import { type Edited, enrich, NAME_FIELD, pickImage, saveControl, storedValue } from "./sheet-editing.ts";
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
  render(options?: { force?: boolean }): Promise<unknown>;
  protected _prepareTabs(group: string): TabViews;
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

/** Rich text: `value` is what the editor opens, and `html` what is shown until then. */
export interface ProseView {
  name: string;
  value: string;
  uuid: string;
  html: string;
}

export type SheetAction<Sheet> = (sheet: Sheet, button: HTMLElement, event: MouseEvent) => unknown;

/** Foundry calls an action with the sheet as `this`. Unless `anyone` names it, an action is for owners alone. */
export function sheetActions<Sheet extends { isEditable: boolean }>(
  actions: Record<string, SheetAction<Sheet>>,
  anyone: readonly string[] = [],
): Record<string, (event: MouseEvent, button: HTMLElement) => void> {
  const bind = (name: string, action: SheetAction<Sheet>) =>
    function (this: Sheet, event: MouseEvent, button: HTMLElement): void {
      if (this.isEditable || anyone.includes(name)) void action(this, button, event);
    };
  return Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, bind(name, action)]));
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- a mixin's class type cannot be written out
export function umbralSheet(core: foundry.applications.api.HandlebarsApplicationMixin.BaseClass) {
  const Base = foundry.applications.api.HandlebarsApplicationMixin(core) as unknown as typeof CoreSheet;

  abstract class UmbralSheet extends Base {
    static override DEFAULT_OPTIONS: object = {
      classes: ["umbral", "umbral-sheet"],
      window: { resizable: true },
      actions: sheetActions<UmbralSheet>({ pickImage: (sheet) => pickImage(sheet.document) }),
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

    /** What its templates show to an observer or an owner. */
    abstract view(): object | Promise<object>;

    get isLimited(): boolean {
      return this.document.limited;
    }

    /** One section's fields, ready to draw. They hold stored values, without what Active Effects add. */
    formGroups(section: string): FormGroupView[] {
      return modelFieldsOf(this.document)
        .filter((field) => field.section === section)
        .map((field) => formGroupView(field, storedValue(this.document, field.name), this.id));
    }

    async prose(path: string): Promise<ProseView> {
      const value = String(storedValue(this.document, path));
      return { name: path, value, uuid: this.document.uuid, html: await enrich(this.document, value) };
    }

    /** With Limited ownership the templates draw empty parts, so Foundry can fill them if the user gains more. */
    protected override async _prepareContext(options: object): Promise<object> {
      await loadPartials();
      this.drawnFor = this.surroundings;
      const { name, img } = this.document;
      const shown = this.isLimited ? { limited: true } : await this.view();
      return { ...(await super._prepareContext(options)), name, img, rootId: this.id, isGM: game.user.isGM, ...shown };
    }

    protected override _replaceHTML(fresh: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      this.guard.swap(fresh, content, (parts) => super._replaceHTML(parts, content, options));
    }

    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      this.guard.watch(this.element, () => void this.render());
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      // Core disables every control for an observer, who must still be able to look around.
      for (const button of this.element.querySelectorAll<HTMLButtonElement>("button[data-browses]"))
        button.disabled = false;
    }

    protected override _onChangeForm(config: object, event: Event): void {
      super._onChangeForm(config, event);
      if (this.isEditable) void this.saveChange(event.target);
    }

    async saveChange(target: EventTarget | null): Promise<void> {
      if (!(await saveControl(this.document, [NAME_FIELD, ...modelFieldsOf(this.document)], target)))
        await this.render();
    }

    /** Each field has saved itself already, so submitting the form has nothing to add. */
    protected override _processFormData(): Record<string, unknown> {
      return {};
    }
  }
  return UmbralSheet;
}
