/** Words not yet translated, so that each viewer reads them in their own language. A plain string is a user's text. */
export type Label = string | { key: string; args?: Record<string, Label | number> };

export function label(key: string, args?: Record<string, Label | number>): Label {
  return args ? { key, args } : { key };
}

/** Whom some words are said of. A string's plain key serves for a man, and for anyone whose sex is not given. */
export type Form = "plain" | "female" | "plural" | "femalePlural";

/** Where a language words a key in another form, if it needs to: `UMBRAL.Form.female.Status.hungry`. */
export function formKey(key: string, form: Form): string {
  return key.replace(/^UMBRAL\./, `UMBRAL.Form.${form}.`);
}

/** The same words, and all that they quote, said of someone of this sex. The mark is an argument, so cards store it. */
export function agreeing(text: Label, sex: string | undefined): Label {
  return sex === "female" && typeof text === "object" ? label(text.key, { ...text.args, form: sex }) : text;
}

export function isFeminine(text: Label): boolean {
  return typeof text === "object" && text.args?.form === "female";
}

/** The name of an id, such as `term("Skill", "dodge")`. A status is given the sex of whoever has it. */
export function term(group: string, id: string, sex?: string): Label {
  return agreeing({ key: `UMBRAL.${group}.${id}` }, sex);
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
