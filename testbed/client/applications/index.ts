import { strict } from "../core/index.ts";
import { ActorSheetV2 } from "./actor-sheet.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { FilePicker } from "./file-picker.ts";
import { FormDataExtended } from "./form-data.ts";
import { createTextInput } from "./form-fields.ts";
import { instances } from "./frame.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";
import { getTemplate, loadTemplates, registerCoreHelpers, renderTemplate } from "./handlebars.ts";
import { ItemSheetV2 } from "./item-sheet.ts";
import { ProseMirrorElement } from "./prose-mirror.ts";
import { DocumentSheetConfig } from "./sheet-registry.ts";
import { EnrichedContentElement, TextEditor } from "./text-editor.ts";

/** Builds `foundry.applications`, and registers the helpers and elements that templates may use. */
export function buildApplications(): object {
  registerCoreHelpers();
  customElements.define("prose-mirror", ProseMirrorElement);
  customElements.define("enriched-content", EnrichedContentElement);
  const within = (name: string, members: object): object => strict(`foundry.applications.${name}`, members);
  return strict("foundry.applications", {
    instances,
    api: within("api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
    apps: within("apps", {
      DocumentSheetConfig: within("apps.DocumentSheetConfig", DocumentSheetConfig),
      FilePicker: within("apps.FilePicker", FilePicker),
    }),
    fields: within("fields", { createTextInput }),
    handlebars: within("handlebars", { getTemplate, loadTemplates, renderTemplate }),
    sheets: within("sheets", { ActorSheetV2, ItemSheetV2 }),
    ux: within("ux", {
      FormDataExtended,
      TextEditor: within("ux.TextEditor", { implementation: within("ux.TextEditor.implementation", TextEditor) }),
    }),
  });
}
