/**
 * Rewrites a Blade template as the PHP that it holds. Conditions become plain statements, so a block that is not
 * closed harms nothing.
 *
 * Invariant: every line keeps its number.
 */
import type { Word } from "../../syntax/facts/facts-builder.ts";
import { Scanner } from "../../syntax/text/scanner.ts";
import { endOfBrackets } from "../embedding.ts";

export interface Rewritten {
  readonly code: string;
  /** The names that directives such as `@include` give, and those in `<x-…>` tags. */
  readonly views: Word[];
  readonly components: Word[];
}

const START = /\{\{--|@?\{\{|@?\{!!|<\?(?:php\b|=)|(?<![\w@])@\w+|<x[-:][\w.:-]+|(?<=\s):[\w.-]+="/g;
/** For each directive that names a view, the arguments that do. */
const VIEW_ARGUMENTS = new Map<string, readonly number[]>([
  ..."extends extendsFirst include includeIf includeFirst component componentFirst"
    .split(" ")
    .map((name) => [name, [0]] as const),
  ["includeWhen", [1]],
  ["includeUnless", [1]],
  ["each", [0, 3]],
]);
const VIEW_NAME = /(?<=^\s?|[[,?:]\s?)(["'])([\w./:-]+)\1(?!\s*\.)/g;
const LOOP = /^(?:foreach|forelse|for)$/;
const BUILT_IN =
  /^(?:(?:else)?(?:if|can|cannot|canany|auth|guest)|unless|isset|empty|switch|case|while|break|continue|php|json|js|class|style|checked|selected|disabled|readonly|required|section|yield|push|pushIf|slot|props|aware|lang|choice|error|session|env|method|dd|dump|vite)$/;
/** Any other word is a directive only if the application has registered it. CSS has `@media (…)`. */
const PHP_ARGUMENTS = /^\(\s*(?:[$'"[]|[\w\\]+(?:\(|::))/;
const CLOSERS: Readonly<Record<string, RegExp>> = {
  "{{--": /--\}\}/g,
  "{{": /\}\}/g,
  "@{{": /\}\}/g,
  "{!!": /!!\}/g,
  "@{!!": /!!\}/g,
  "<?php": /\?>/g,
  "<?=": /\?>/g,
  "@php": /@endphp/g,
  "@verbatim": /@endverbatim/g,
};
const SILENT = new Set(["{{--", "@{{", "@{!!", "@verbatim"]);
const REST_OF_TAG = /(?:"[^"]{0,2000}"|'[^']{0,2000}'|[-=]>|[^<>"']){0,2000}/y;

export function toPhp(text: string): Rewritten {
  const [views, components]: [Word[], Word[]] = [[], []];
  const scanner = new Scanner(text);
  const parts = ["<?php "];
  let [done, endOfComponent] = [0, 0];
  for (let start = scanner.match(START); start; start = scanner.match(START)) {
    const [mark] = start;
    let code: string;
    if (mark.startsWith("<x")) {
      REST_OF_TAG.lastIndex = scanner.at;
      endOfComponent = scanner.at + (REST_OF_TAG.exec(text)?.[0].length ?? 0);
      if (!/^<x[-:](?:slot\b|dynamic-component)/.test(mark))
        components.push({ text: mark.slice(3), line: scanner.line });
      continue;
    } else if (mark.startsWith(":")) {
      // On any other element, such an attribute is for a script in the browser.
      if (start.index >= endOfComponent) continue;
      code = `${takeUntil(scanner, /"/g)};`;
    } else code = codeAfter(mark, scanner, views);
    const taken = text.slice(start.index, scanner.at);
    parts.push(breaksIn(text.slice(done, start.index)), code, breaksIn(taken).slice(breaksIn(code).length));
    done = scanner.at;
  }
  return { code: parts.join(""), views, components };
}

function codeAfter(mark: string, scanner: Scanner, views: Word[]): string {
  if (/^@(?!verbatim)\w/.test(mark) && scanner.skip(/[ \t]*(?=\()/y)) return directive(mark.slice(1), scanner, views);
  const closer = CLOSERS[mark];
  const code = closer ? takeUntil(scanner, closer) : "";
  if (code === "" || SILENT.has(mark)) return "";
  // A comment ends with its block, and must not take the rest of the line.
  return `${code.replace(/(?<=^|[\s;])(?:\/\/|#)[^\n'"]{0,500}$/, "")};`;
}

function directive(name: string, scanner: Scanner, views: Word[]): string {
  const { text, at, line } = scanner;
  const isKnown = VIEW_ARGUMENTS.has(name) || LOOP.test(name) || BUILT_IN.test(name);
  if (!isKnown && !PHP_ARGUMENTS.test(text.slice(at, at + 200))) return "";
  scanner.at = endOfBrackets(text, at);
  const args = text.slice(at + 1, scanner.at - 1);
  for (const index of VIEW_ARGUMENTS.get(name) ?? [])
    for (const [, , view = ""] of (splitArguments(args)[index] ?? "").matchAll(VIEW_NAME))
      views.push({ text: view, line });
  if (LOOP.test(name)) return `${name === "for" ? name : "foreach"}(${args}){}`;
  if (name !== "use" && name !== "inject") return `[${args}];`;
  const [first = "", second] = splitArguments(args).map((each) => each.replace(/['"]|::class/g, "").trim());
  if (name === "use") return `use ${first}${second ? ` as ${second}` : ""};`;
  return second && /^\\?[A-Z][\w\\]*$/.test(second)
    ? `/** @var \\${second.replace(/^\\/, "")} $${first} */ $${first} = null;`
    : "";
}

function splitArguments(args: string): string[] {
  const scanner = new Scanner(args);
  const starts = [0];
  for (let mark = scanner.take(/[,([{]/g); mark; mark = scanner.take(/[,([{]/g)) {
    if (mark === ",") starts.push(scanner.at);
    else scanner.at = endOfBrackets(args, scanner.at - 1);
  }
  return starts.map((start, index) => args.slice(start, (starts[index + 1] ?? args.length + 1) - 1).trim());
}

/** What is never closed takes the rest of the text. */
function takeUntil(scanner: Scanner, closer: RegExp): string {
  const { text, at } = scanner;
  const end = scanner.match(closer)?.index;
  if (end === undefined) scanner.at = text.length;
  return text.slice(at, end);
}

function breaksIn(text: string): string {
  return text.replace(/[^\n]+/g, "");
}
