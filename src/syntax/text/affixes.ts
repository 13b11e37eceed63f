/** Finds the parts from which code may put a name together, as in `"on_" + event`, `f"{kind}_handler"` or `get_ ## x`. */

export interface Affixes {
  readonly prefixes: ReadonlySet<string>;
  readonly suffixes: ReadonlySet<string>;
}

const PREFIXES = [
  /["'`.:\\]([A-Za-z_]\w*)(?:["'`]\s*(?:\+|\.\s*(?:\$|[uS]\w+[(:]|concat|format)|<<)|[$#]?\{|%[sv(]|\$\w)/g,
  /starts?_?[wW]ith\??\(\s*["'`](\w+)/g,
  /\b(\w+)\s*##/g,
  /\[<\s*(\w+)/g,
];
const SUFFIXES = [
  /(?:\}|%[sv]|(?:[+.]|ends?_?[wW]ith\??\()\s*["'`])(\w+)[?!=]?["'`]/g,
  /##\s*(\w+)/g,
  /\s(\w+)\s*>\]/g,
];

export function affixesIn(texts: readonly string[]): Affixes {
  const found = (patterns: readonly RegExp[]): Set<string> =>
    new Set(
      texts.flatMap((text) => patterns.flatMap((pattern) => [...text.matchAll(pattern)].map(([, part = ""]) => part))),
    );
  return { prefixes: found(PREFIXES), suffixes: found(SUFFIXES) };
}

/** Only whole words count, so `on` starts `onClick` and `on_click`, but not `once`. */
export function affixOf(name: string, { prefixes, suffixes }: Affixes): string | undefined {
  for (const { index } of name.matchAll(/(?<=[^_])(?=_)|(?<=_)(?=[^_])|(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{L})(?=\d)/gu)) {
    const [start, end] = [name.slice(0, index), name.slice(index).replace(/[?!=]$/, "")];
    if (prefixes.has(start) && start !== "_") return `${start}…`;
    if (suffixes.has(end)) return `…${end}`;
  }
  return undefined;
}
