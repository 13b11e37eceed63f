/** Tells from a file's text which frameworks it turns on, and whether their rules are to be run on it. */
import { derived } from "../../base/derived.ts";
import type { Language } from "../../languages/language.ts";
import { FRAMEWORKS } from "../table.ts";
import type { Wiring } from "./rules.ts";

export interface WiredFramework {
  readonly name: string;
  readonly language: Language;
  readonly wiring: Wiring;
}

export const WIRED_FRAMEWORKS: readonly WiredFramework[] = FRAMEWORKS.flatMap(({ name, language, wiring }) =>
  wiring ? { name, language, wiring } : [],
);

const wiredFrameworksOf = derived((language: Language) =>
  WIRED_FRAMEWORKS.filter((framework) => framework.language.rules.family === language.rules.family),
);

/** What stands before the name of a package where it is imported, in any language. */
const BEFORE_IMPORT =
  /\b(?:import|from|using|use|require|crate|include)\b(?: static| function| (?:[\w.]+, ?)+)?[\s(\\]*["'<]?$/;

export function frameworksUsedBy(text: string, language: Language): string[] {
  return wiredFrameworksOf(language)
    .filter(
      ({ wiring: { packages = [], signs = [] } }) =>
        signs.some((sign) => text.includes(sign)) || packages.some((name) => imports(text, name)),
    )
    .map(({ name }) => name);
}

/** Of the frameworks that files use, those that are on: a client is only if another serves its protocol. */
export function turnedOn(used: readonly WiredFramework[], serving = used): WiredFramework[] {
  const served = new Set(
    serving.flatMap(({ wiring: { gives, protocol } }) => (gives === "routes" || gives === "routers" ? [protocol] : [])),
  );
  return used.filter(
    (each) => served.has(each.wiring.protocol) || (each.wiring.gives !== "requests" && serving.includes(each)),
  );
}

export function hasCue(text: string, frameworks: readonly WiredFramework[]): boolean {
  return [...new Set(frameworks.map(({ wiring }) => wiring.cue))].some((cue) => cue?.test(text));
}

/** A plain search comes first, since it is run on every file and nearly always finds nothing. */
function imports(text: string, name: string): boolean {
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length)) {
    const before = text.slice(Math.max(0, at - 40), at);
    const line = before.slice(before.lastIndexOf("\n") + 1);
    const isWhole = !/\w$/.test(name) || !/[\w-]/.test(text.charAt(at + name.length));
    // In a list of imports a path stands alone on its line.
    if (isWhole && (BEFORE_IMPORT.test(line) || (name.includes("/") && /(?:^|;)\s*(?:[\w.]+ )?"$/.test(line))))
      return true;
  }
  return false;
}
