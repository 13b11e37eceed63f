/**
 * Reads TOML. A broken file gives a diagnostic, never an exception.
 *
 * The parser keeps no positions, and one that does takes several times as long over a lockfile. So lines are found by a
 * second pass, which need only step over a text that the parser has accepted.
 */
import type { RepoPath } from "../../base/paths.ts";
import { MAX_DATA_DEPTH, TOO_DEEP } from "../../scan/data-limits.ts";
import { Scanner } from "../../syntax/text/scanner.ts";
import { type KeyLine, type Keys, type ManifestWithLines, withLines } from "./field.ts";
import { type Manifest, MISSING, unreadable } from "./manifest.ts";
import { parserNamed } from "./parsers.ts";
import type { Project } from "./project.ts";

const GAP = /[\s,]+|#[^\n]*/y;
const LONG_STRING = /"""[^\\]*?(?:\\.[^\\]*?)*?"{3,5}|'''.*?'{3,5}/sy;
const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"|'[^']*'/sy;
/** These two take a character whatever it is, so the pass always moves on. */
const BARE_KEY = /.[\w-]*/sy;
const BARE_VALUE = /.[^,\]}#\n]*/sy;

export function readToml(project: Project, path: RepoPath): Manifest {
  const text = project.text(path);
  if (text === undefined) return MISSING;
  const { parse, TomlError } = parserNamed("smol-toml");
  try {
    const data = parse(text, { maxDepth: MAX_DATA_DEPTH });
    // The parser's own limit does not count the parts of a dotted key.
    return isDeeperThan(MAX_DATA_DEPTH, data) ? unreadable(1, TOO_DEEP) : { data, diagnostics: [] };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split("\n")[0]?.replace(/^Invalid TOML document: /, "");
    return unreadable(error.line, `invalid TOML: ${cause}`);
  }
}

export function readTomlWithLines(project: Project, path: RepoPath): ManifestWithLines {
  const manifest = readToml(project, path);
  return withLines(path, manifest, manifest.data === undefined ? [] : linesOf(project.text(path) ?? ""));
}

function linesOf(text: string): KeyLine[] {
  const { parse } = parserNamed("smol-toml");
  const scanner = new Scanner(text);
  const lines: KeyLine[] = [];
  /** For each list of tables so far, the index of its last one. */
  const lastTables = new Map<string, number>();

  const skipGap = (): boolean => {
    while (scanner.skip(GAP));
    return !scanner.isDone;
  };
  const readKey = (): string[] => {
    const names: string[] = [];
    while (skipGap() && (names.length === 0 || (scanner.skip(/\./y) && skipGap()))) {
      const quoted = scanner.take(STRING);
      names.push(quoted ? String(parse(`name = ${quoted}`).name) : (scanner.take(BARE_KEY) ?? ""));
    }
    return names;
  };
  const readPair = (table: Keys): void => {
    const keys = [...table, ...readKey()];
    scanner.skip(/=\s*/y);
    readValue(keys);
  };
  const readValue = (keys: Keys): void => {
    lines.push({ keys, line: scanner.line });
    if (scanner.skip(/\[/y)) for (let index = 0; skipGap() && !scanner.skip(/\]/y); ) readValue([...keys, index++]);
    else if (scanner.skip(/\{/y)) while (skipGap() && !scanner.skip(/\}/y)) readPair(keys);
    else if (!scanner.skip(LONG_STRING) && !scanner.skip(STRING)) scanner.skip(BARE_VALUE);
  };
  const readHeader = (): Keys => {
    const [names, keys] = [readKey(), [] as Keys[number][]];
    const addsTable = scanner.take(/\]\]?/y) === "]]";
    for (const [at, name] of names.entries()) {
      const list = JSON.stringify([...keys, name]);
      if (addsTable && at === names.length - 1) lastTables.set(list, (lastTables.get(list) ?? -1) + 1);
      keys.push(name, ...[lastTables.get(list) ?? []].flat());
    }
    lines.push({ keys, line: scanner.line });
    return keys;
  };

  for (let table: Keys = []; skipGap(); ) {
    if (scanner.skip(/\[\[?/y)) table = readHeader();
    else readPair(table);
  }
  return lines;
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}
