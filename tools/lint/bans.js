// What the shipped code may not name. The typings describe Foundry 13, so `tsc` accepts much that fails on 14.

const words = (/** @type {string} */ text) => text.trim().split(/\s+/);

const GENERATION_WORDS = words(`
  rollMode rollModes messageMode applyRollMode applyMode showIcon ForcedDeletion ForcedReplacement
  expiryAction legacyTransferral ActiveEffectTypeDataModel _del _replace _loc
`).join("|");

const V1_APPLICATIONS = words(`
  Application FormApplication DocumentSheet ActorSheet ItemSheet JournalSheet JournalPageSheet Dialog
`);

const LEGACY_GLOBALS = words(`
  mergeObject deepClone duplicate diffObject expandObject flattenObject getProperty setProperty hasProperty
  isEmpty isNewerVersion randomID debounce renderTemplate loadTemplates getTemplate TextEditor Actors Items
  Journal Macros Messages DocumentSheetConfig FilePicker ImagePopout ContextMenu DragDrop Tabs SearchFilter
  FormDataExtended CompendiumCollection HandlebarsHelpers Tour Token Die DiceTerm RollTerm NumericTerm OperatorTerm
  saveDataToFile readTextFromFile
`);

export const GENERATION_SYNTAX = [
  `Identifier[name=/^(${GENERATION_WORDS})$/]`,
  `Literal[value=/\\b(${GENERATION_WORDS})\\b/]`,
  `TemplateElement[value.raw=/\\b(${GENERATION_WORDS})\\b/]`,
  "Literal[value=/(^|\\.)(-=|==\\w)/]",
  "TemplateElement[value.raw=/(^|\\.)(-=|==\\w)/]",
  "MemberExpression[object.name='game'][property.name='release']",
  "MemberExpression[object.name='game'][property.value='release']",
  "VariableDeclarator[init.name='game'] Property[key.name='release']",
].map((selector) => ({ selector, message: "This differs between Foundry 13 and 14: use src/platform/generation.ts." }));

const QUERY = "[property.name=/^(querySelector|getElement)/]";

export const BROWSER_SYNTAX = [
  {
    selector: `MemberExpression${QUERY}:matches([object.name='document'], [object.object.name='document'], [object.property.name='document'])`,
    message: "A window can be detached from the page's document: query from your own element.",
  },
  {
    selector:
      "MemberExpression[property.name=/^(randomUUID|locks|clipboard)$/]:matches([object.name=/^(crypto|navigator)$/], [object.property.name=/^(crypto|navigator)$/])",
    message: "This is missing over plain HTTP, where many tables play. Use foundry.utils.randomID or game.clipboard.",
  },
  {
    selector: "MemberExpression[property.name='appv1']",
    message: "V1 applications are deprecated: use foundry.applications.api.ApplicationV2.",
  },
  {
    selector: "MemberExpression[object.name='Math'][property.name='clamped']",
    message: "Foundry 14 removed Math.clamped: use Math.clamp.",
  },
];

export const SOURCE_GLOBALS = [
  ...LEGACY_GLOBALS.map((name) => ({ name, message: "This bare global is deprecated: use its foundry.* path." })),
  ...V1_APPLICATIONS.map((name) => ({ name, message: "V1 applications are deprecated: use ApplicationV2." })),
  ...["$", "jQuery"].map((name) => ({ name, message: "Use the DOM rather than jQuery." })),
];
