import { Hooks } from "../core/hooks.ts";
import { fault, forbid, strict } from "../core/strict.ts";
import { notifications } from "../ui/notifications.ts";
import { translateIfKey } from "../ui/strings.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildFrame, instances, place, raise } from "./frame.ts";
import { collapse } from "./minimize.ts";
import { assertModelled, inheritanceChain, mergeOptions, UNMODELLED } from "./options.ts";
import { describeTabs, showTab } from "./tabs.ts";
import type { ApplicationOptions, Data, FormConfig, Position, RenderOptions, TabGroup } from "./types.ts";

let created = 0;

export class ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: ["application"],
    tag: "div",
    window: { title: "", icon: "", minimizable: true, resizable: false, contentClasses: [] },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static TABS: Record<string, TabGroup> = {};

  readonly options: ApplicationOptions;
  readonly position: Position;
  tabGroups: Record<string, string | null> = {};
  #element: HTMLElement | null = null;
  #rendered = false;
  #minimized = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    for (const [group, { initial }] of Object.entries(new.target.TABS)) this.tabGroups[group] = initial ?? null;
    assertModelled(this, this.options.window);
  }

  _initializeApplicationOptions(options: Data): ApplicationOptions {
    const own = inheritanceChain(this).filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS"));
    const layers = [...own.reverse().map((type) => type.DEFAULT_OPTIONS ?? {}), options];
    const merged = layers.reduce(mergeOptions, {}) as ApplicationOptions;
    return { ...merged, classes: [...new Set(merged.classes)], uniqueId: String(++created) };
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return translateIfKey(this.options.window.title);
  }

  /** Null while the window is closed, although core's typings do not say so. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }

  get window(): Record<"header" | "title" | "close" | "content", HTMLElement> {
    const find = (selector: string): HTMLElement => this.#element?.querySelector(selector) as HTMLElement;
    const [header, title, content] = [find(".window-header"), find(".window-title"), find(".window-content")];
    return strict("ApplicationV2#window", {
      header,
      title,
      content,
      close: find(".header-control[data-action=close]"),
    });
  }

  /** False while a render is replacing the content, as in core. */
  get rendered(): boolean {
    return this.#rendered;
  }

  get minimized(): boolean {
    return this.#minimized;
  }

  #enqueue(task: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  #callHooks(event: string, ...args: unknown[]): void {
    for (const { name } of inheritanceChain(this)) if (name) Hooks.callAll(`${event}${name}`, this, ...args);
  }

  render(options: RenderOptions | boolean = {}, legacyOptions: RenderOptions = {}): Promise<this> {
    const request = typeof options === "boolean" ? { ...legacyOptions, force: options } : { ...options };
    return this.#enqueue(() => this.#render(request));
  }

  async #render(options: RenderOptions): Promise<void> {
    const first = !this.#element;
    if ((first && !options.force) || this._canRender(options) === false) return;
    options.isFirstRender = first;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#rendered = false;
    try {
      if (first) this.#element = await this._renderFrame(options);
      this._replaceHTML(await this._renderHTML(context, options), this.window.content, options);
    } catch (error) {
      if (first) this.#element = null;
      throw error;
    } finally {
      this.#rendered = this.#element !== null;
    }
    if (first) {
      this._attachFrameListeners();
      document.getElementById(this.id)?.remove();
      document.body.append(this.element);
      instances.set(this.id, this);
    }
    if (options.window?.title !== undefined) this.window.title.textContent = options.window.title;
    if (options.force) {
      void this.maximize();
      this.bringToFront();
    }
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.element, context, options);
    this.setPosition(options.position);
    await this._postRender(context, options);
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#rendered = false;
      this.#minimized = false;
      this.#element.remove();
      this.#element = null;
      if (instances.get(this.id) === this) instances.delete(this.id);
      this._onClose(options);
      this.#callHooks("close");
    });
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { handler } = this.options.form;
    if (!handler || !this.form) return fault(`${this.constructor.name} has no form with a handler to submit.`);
    return handler.call(this, new SubmitEvent("submit"), this.form, new FormDataExtended(this.form), options);
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (!this.#element) return this.position;
    const { left, top, ...size } = place(this.#element, this.position);
    return Object.assign(this.position, { left, top }, !this.#minimized && size);
  }

  async minimize(): Promise<void> {
    if (this.#minimized || !this.#element || !this.options.window.minimizable) return;
    this.#minimized = true;
    await collapse(this.#element, true);
  }

  async maximize(): Promise<void> {
    if (!this.#minimized) return;
    this.#minimized = false;
    await collapse(this.element, false);
    this.setPosition();
  }

  bringToFront(): void {
    raise(this.element);
  }

  changeTab(tab: string, group: string, { force = false }: { force?: boolean; event?: Event } = {}): void {
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.element, tab, group);
    this.tabGroups[group] = tab;
    this.setPosition();
  }

  _getTabsConfig(group: string): TabGroup | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Data> {
    const config = this._getTabsConfig(group) ?? fault(`${this.constructor.name} has no tab group "${group}".`);
    return describeTabs(group, config, (this.tabGroups[group] ??= config.initial ?? null));
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && !others.length ? { tabs: this._prepareTabs(group) } : {};
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    return buildFrame(this);
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    return fault(`${this.constructor.name} must implement _renderHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    fault(`${this.constructor.name} must implement _replaceHTML.`);
  }

  _attachFrameListeners(): void {
    this.element.addEventListener("click", (event) => this.#onClick(event));
    this.element.addEventListener("auxclick", (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    if (action === "close" || action === "tab") {
      if (event.button !== 0) return;
      return action === "tab" ? this.changeTab(tab, group, { event }) : void this.close();
    }
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler, buttons } = typeof entry === "function" ? { handler: entry, buttons: [0] } : entry;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void notifications.error(error as Error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(formConfig: FormConfig, event: Event): void {
    if (formConfig.submitOnChange) void this._onSubmitForm(formConfig, event);
  }

  _canRender(_options: RenderOptions): false | undefined {
    return undefined;
  }

  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
}

forbid("ApplicationV2", ApplicationV2.prototype, UNMODELLED, "is not modelled");
