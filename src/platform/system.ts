export const SYSTEM_ID = "umbral-2d6";

export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

/** The build ships every icon that the source names. A module gives the whole path of its own. */
export function iconPath(name: string): string {
  return name.includes("/") ? name : `systems/${SYSTEM_ID}/icons/${name}.svg`;
}
