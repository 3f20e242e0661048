import sanitizeHtml from "sanitize-html";
import { isPlain, type Data } from "../common/objects.ts";
import type { Manifest } from "../common/protocol.ts";
import { childrenOf, EMBEDDED } from "../common/world.ts";

const EXTRA_TAGS = "img button details summary form fieldset legend label input select option textarea meter progress";

const ALLOW_LIST: sanitizeHtml.IOptions = {
  allowedTags: [...sanitizeHtml.defaults.allowedTags, ...EXTRA_TAGS.split(" ")],
  allowedAttributes: {
    "*": "class style id title role lang hidden tabindex draggable data-* aria-*".split(" "),
    a: ["href", "name", "target", "rel"],
    img: ["src", "alt", "width", "height"],
    button: ["type", "name", "value", "disabled"],
    input: ["type", "name", "value", "checked", "disabled", "placeholder"],
    option: ["value", "selected"],
    details: ["open"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan", "scope"],
  },
};

const CORE_HTML_FIELDS: Record<string, string[]> = {
  ChatMessage: ["content", "flavor"],
  ActiveEffect: ["description"],
  JournalEntryPage: ["text.content"],
};

let last = { given: "", clean: "" };

/** Parsing is slow, and one message after another has the same content. */
function cleanHtml(given: string): string {
  if (given && given !== last.given) last = { given, clean: sanitizeHtml(given, ALLOW_LIST) };
  return given && last.clean;
}

function cleanPath(target: unknown, [step, ...rest]: string[]): void {
  if (!isPlain(target) && !Array.isArray(target)) return;
  for (const [key, value] of Object.entries(target)) {
    if (step !== "*" && step !== key) continue;
    if (rest.length) cleanPath(value, rest);
    else if (typeof value === "string") (target as Data)[key] = cleanHtml(value);
  }
}

/** Cleans core's HTML fields and those that the manifest lists. Any other field is stored raw. */
export function sanitize(manifest: Manifest, type: string, subtype: unknown, data: Data): void {
  const declared = manifest.documentTypes?.[type]?.[String(subtype)]?.htmlFields ?? [];
  const paths = [...(CORE_HTML_FIELDS[type] ?? []), ...declared.map((path) => `system.${path}`)];
  for (const path of paths) cleanPath(data, path.split("."));
  for (const [childType, key] of Object.entries(EMBEDDED[type] ?? {})) {
    for (const child of childrenOf(data, key)) sanitize(manifest, childType, child.type, child);
  }
}
