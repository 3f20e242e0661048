/** Words not yet translated, so that each viewer reads them in their own language. A plain string is a user's text. */
export type Label = string | { key: string; args?: Record<string, Label | number> };

export function label(key: string, args?: Record<string, Label | number>): Label {
  return args ? { key, args } : { key };
}

/** The name of an id, such as `term("Skill", "dodge")`. */
export function term(group: string, id: string): Label {
  return { key: `UMBRAL.${group}.${id}` };
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** Something that a user asked for and cannot have. It is shown to them as a message, never as a crash. */
export class Refusal extends Error {
  readonly reason: Label;

  constructor(reason: Label) {
    super(typeof reason === "string" ? reason : reason.key);
    this.reason = reason;
  }
}

export function refuse(key: string, args?: Record<string, Label | number>): never {
  throw new Refusal(label(key, args));
}
