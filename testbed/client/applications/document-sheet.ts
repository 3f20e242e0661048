import { CONST, type Document, fault, game, utils } from "../core/index.ts";
import { notifications } from "../ui/notifications.ts";
import { t } from "../ui/strings.ts";
import { ApplicationV2 } from "./application.ts";
import { FilePicker } from "./file-picker.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { ApplicationOptions, Data, RenderOptions } from "./types.ts";

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  options: Data = {},
): Promise<void> {
  if (!this.isEditable) return;
  const { updateData, ...updateOptions } = options;
  const submitData = this._prepareSubmitData(event, form, formData, updateData as Data | undefined);
  await this._processSubmitData(event, form, submitData, updateOptions);
}

async function editImage(this: DocumentSheetV2, _event: Event, image: HTMLElement): Promise<void> {
  if (image.tagName !== "IMG") fault("The editImage action works only on an img element.");
  if (!this.isEditable) return;
  const callback = (path: string): void => {
    image.setAttribute("src", path);
    if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
  };
  await new FilePicker({ type: "image", current: image.getAttribute("src") ?? "", callback }).browse();
}

export class DocumentSheetV2<Subject extends Document = Document> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
    editPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  override _initializeApplicationOptions(options: Data): ApplicationOptions {
    const { uuid } = (options.document as Document | undefined) ?? fault("A document sheet needs a document.");
    const uniqueId = `${this.constructor.name}-${String(uuid).replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document(): Subject {
    return this.options.document as Subject;
  }

  override get title(): string {
    const { documentName, name, type } = this.document as Document & { name?: string; type?: string };
    const label = `TYPES.${documentName}.${type}`;
    return game.i18n.has(label) ? `${game.i18n.localize(label)}: ${name}` : (name ?? "");
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission as number);
  }

  get isEditable(): boolean {
    if (this.document.pack && game.packs.get(this.document.pack)?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission as number);
  }

  override _canRender(options: RenderOptions): false | undefined {
    if (this.isVisible) return undefined;
    if (options.force) notifications.warn(t("notAllowed"));
    return false;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  /** Buttons are form controls too, so tabs and rolls made of buttons stop working for a reader. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return utils.expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: Data): Data {
    const changes = this._processFormData(event, form, formData);
    if (updateData) utils.mergeObject(changes, updateData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, submitData: Data, options: Data = {}): Promise<void> {
    await this.document.update(submitData, options);
  }
}
