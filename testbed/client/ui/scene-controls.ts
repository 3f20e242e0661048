import { fault, Hooks, strict } from "../core/index.ts";
import { button, byId, fill } from "./dom.ts";
import { translateIfKey } from "./strings.ts";

interface Tool {
  name: string;
  title: string;
  order?: number;
  button?: boolean;
  visible?: boolean;
  onChange?: (event: Event, active: boolean) => unknown;
}

function toolButton({ name, title, button: isButton, onChange }: Tool): HTMLElement {
  if (!isButton || !onChange) return fault(`The scene tool "${name}" must be a button with an onChange.`);
  return button(translateIfKey(title), (event) => onChange(event, true), { "data-tool": name });
}

/** Only buttons added to the token controls are modelled. */
export function drawSceneControls(): void {
  const tools: Record<string, Tool> = {};
  Hooks.callAll("getSceneControlButtons", strict("controls", { tokens: { name: "tokens", tools } }));
  const visible = Object.values(tools).filter((tool) => tool.visible !== false);
  fill(byId("scene-controls"), visible.sort((a, b) => (a.order ?? 0) - (b.order ?? 0)).map(toolButton));
}
