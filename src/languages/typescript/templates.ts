/** What the markup of a single-file component uses of its script. Expressions are scanned for names, not parsed. */
import { UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Word } from "../../syntax/facts/facts-builder.ts";
import { blank } from "../embedding.ts";
import { storedValue } from "./stores.ts";
import type { Walk } from "./walk.ts";

/** How a framework writes code in markup. */
export interface TemplateSyntax {
  /** The markup with all but its expressions blanked out. */
  codeOf(markup: string): string;
  /** Each match's first group holds names that the markup binds itself, as a loop does. */
  readonly bindings: RegExp;
  /** `$name` reads the store called `name`, in the script and in the markup. */
  readonly readsStores?: boolean;
}

const NAME = /[\p{ID_Start}_$][\p{ID_Continue}$]*/gu;
const COMPONENT_TAG = /<([A-Z]\p{ID_Continue}*|[a-z]\p{ID_Continue}*(?:-\p{ID_Continue}+)+)/gu;
const STRING = /'[^'\n]*'|"[^"\n]*"|(?<=`|\})[^`$\n{}()]*(?=`|\$\{)/g;
const ARROW_PARAMETERS = /(\([^()]{0,200}\)|(?<![\p{ID_Continue}$])[\p{ID_Continue}$]+)\s*=>/gu;
/** A dotted name that is neither a member of something else nor the key of an object, and any `(` after it. */
const USE =
  /(?<![\p{ID_Continue}$.])(?!(?<=[{,] ?)[\p{ID_Continue}$]+:)([\p{ID_Start}_$][\p{ID_Continue}$]*(?:\??\.[\p{ID_Continue}$]+)*)(\()?/gu;

export function visitTemplate(walk: Walk, markup: string, syntax: TemplateSyntax): void {
  const code = syntax.codeOf(markup).replace(STRING, blank);
  const binders = [...markup.matchAll(syntax.bindings), ...code.matchAll(ARROW_PARAMETERS)];
  const locals = new Set(binders.flatMap(([, names = ""]) => names.match(NAME) ?? []));
  const imported = walk.facts.file.aliases?.filter(({ reach }) => reach !== "outside").map(({ name }) => name);
  const inScript = new Set([...walk.topLevel.keys(), ...(imported ?? [])]);

  for (const { text, line } of matchesIn(markup, COMPONENT_TAG)) {
    const name = text.slice(1).replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
    // One that the script lacks may be imported automatically.
    walk.facts.name({ text: name, line });
  }
  for (const { text, line } of matchesIn(code, USE)) {
    const [head, ...members] = (text.match(NAME) ?? []).map((name) => ({ text: name, line }));
    if (!head || locals.has(head.text)) continue;
    const { facts, exportedOptions } = walk;
    const stored = inScript.has(head.text.slice(1)) ? storedValue(walk, head) : undefined;
    const root = inScript.has(head.text)
      ? facts.name(head)
      : (stored ?? (exportedOptions && facts.member(exportedOptions, head)));
    if (!root) continue;
    const used = members.reduce((of, name) => facts.member(of, name), root);
    if (text.endsWith("(")) facts.call(used, head, [], () => UNKNOWN, { spread: true });
  }
}

function matchesIn(text: string, pattern: RegExp): Word[] {
  return text
    .split("\n")
    .flatMap((row, index) => (row.match(pattern) ?? []).map((match) => ({ text: match, line: index + 1 })));
}
