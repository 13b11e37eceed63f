/** Reads from the text of a `setup.py` what it publishes and needs. Linking cannot wait for the parser to load. */
import type { RepoPath } from "../../../base/paths.ts";
import { lineFinder } from "../../../scan/text.ts";
import { Field, type KeyLine } from "../../manifests/field.ts";
import type { Project } from "../../manifests/project.ts";

interface Token {
  readonly text: string;
  readonly offset: number;
}

const TOKEN = /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"[^"\n]*"|'[^'\n]*'|[\w.]+|\+?=+|[^ \t]/g;

/** The same field as `readSetupScript` gives, with only the name, the version and the requirements. */
export function skimSetupScript(project: Project, path: RepoPath): Field {
  const code = project.text(path) ?? "";
  const lineAt = lineFinder(code);
  const tokens = [...code.matchAll(TOKEN)].flatMap(({ 0: text, index: offset }) =>
    text.startsWith("#") ? [] : { text, offset },
  );
  const call = tokens.findLastIndex(({ text }, at) => /(^|\.)setup$/.test(text) && tokens[at + 1]?.text === "(");
  if (call < 0) return Field.of(path, undefined, []);

  const assigned = new Map<string, number>();
  for (const [at, { text }] of tokens.entries())
    if (tokens[at + 1]?.text === "=" && (at === 0 || tokens[at - 1]?.text === "\n") && at < call)
      assigned.set(text, at + 2);
  const stringsOf = (key: string): Token[] => {
    const isKey = ({ text }: Token, at: number): boolean =>
      tokens[at + 1]?.text === (text === key ? "=" : unquoted(text) === key && ":");
    // The arguments may be gathered in a dictionary first.
    const inCall = tokens.findIndex((token, at) => at > call && isKey(token, at));
    const at = inCall < 0 ? tokens.findIndex(isKey) : inCall;
    const starts = new Set(at < 0 ? [] : [at + 2]);
    const strings: Token[] = [];
    for (const start of starts) {
      for (const token of literalAt(tokens, start)) {
        if (unquoted(token.text) !== undefined) strings.push(token);
        else starts.add(assigned.get(token.text) ?? start);
      }
    }
    return strings;
  };

  const lines: KeyLine[] = [];
  const listOf = (key: string, ...keys: string[]): string[] =>
    stringsOf(key).map(({ text, offset }, index) => {
      lines.push({ keys: [key, ...keys, index], line: lineAt(offset) });
      return unquoted(text) ?? "";
    });
  const [[name], [version]] = [listOf("name"), listOf("version")];
  const data = {
    name,
    version,
    install_requires: listOf("install_requires"),
    tests_require: listOf("tests_require"),
    extras_require: { extras: listOf("extras_require", "extras") },
  };
  return Field.of(path, data, lines);
}

/** The strings and names of one value, less the keys of a dictionary. It ends at a call or an index, which computes. */
function literalAt(tokens: readonly Token[], start: number): Token[] {
  const found: Token[] = [];
  let depth = 0;
  for (let at = start, token = tokens[at]; token; token = tokens[++at]) {
    const next = tokens[at + 1]?.text ?? "";
    if ("([{".includes(token.text)) depth++;
    else if (")]}".includes(token.text) ? --depth < 0 : depth === 0 && ",\n".includes(token.text)) break;
    else if (/^\w/.test(token.text) && token.text !== "dict" && /^[(["']/.test(next) && depth === 0) break;
    else if (next !== ":" && next !== "=") found.push(token);
  }
  return found;
}

function unquoted(text: string): string | undefined {
  return /^(["'])(.*)\1$/.exec(text)?.[2];
}
