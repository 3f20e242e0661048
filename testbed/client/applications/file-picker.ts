import { field, h } from "../ui/dom.ts";
import { t } from "../ui/strings.ts";
import { ask } from "./dialog.ts";

interface FilePickerOptions {
  type?: string;
  current?: string;
  callback?: (path: string, picker: FilePicker) => unknown;
}

/** Asks for a path: the testbed has no files to browse. */
export class FilePicker {
  static get implementation(): typeof FilePicker {
    return FilePicker;
  }

  constructor(readonly options: FilePickerOptions = {}) {}

  /** Resolves once the picker is opening, not when a file is chosen. */
  async browse(): Promise<this> {
    const { current = "", callback } = this.options;
    void ask(t("chooseFile"), field(t("path"), h("input", { name: "path", value: current, autofocus: true }))).then(
      (answer) => answer?.path && callback?.(String(answer.path), this),
    );
    return this;
  }
}
