import type { ApplicationV2 } from "./application.ts";
import type { FormDataExtended } from "./form-data.ts";

export type Data = Record<string, unknown>;

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export type ActionHandler = (this: ApplicationV2, event: MouseEvent, target: HTMLElement) => unknown;

export interface FormConfig {
  handler?(
    this: ApplicationV2,
    event: Event,
    form: HTMLFormElement,
    formData: FormDataExtended,
    options?: Data,
  ): unknown;
  submitOnChange: boolean;
  closeOnSubmit: boolean;
}

export interface WindowConfig {
  title: string;
  icon: string | false;
  minimizable: boolean;
  resizable: boolean;
  contentClasses: string[];
}

export interface ApplicationOptions extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowConfig;
  position: Position;
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
  form: FormConfig;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string };
  tab?: string | Record<string, string>;
}

export interface TabGroup {
  tabs: { id: string; icon?: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export interface Part {
  template: string;
  id?: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
}
