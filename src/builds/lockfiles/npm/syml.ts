/** Opens the lockfiles of pnpm and Yarn with Yarn's parser, which reads its old format as well as YAML, and quickly. */
import { parseSyml } from "@yarnpkg/parsers";
import type { RepoPath } from "../../../base/paths.ts";
import { lineFinder } from "../../../scan/text.ts";
import { Field, type KeyLine } from "../../manifests/field.ts";
import { valueAt } from "../../manifests/manifest.ts";
import { UnreadableError } from "../formats.ts";

/** The parser knows the old format by this line, which people and tools sometimes drop. */
const CLASSIC_HEADER = "# yarn lockfile v1\n";

/** Every value is a string, and keys two levels deep have lines. */
export function openYaml(path: RepoPath, text: string): Field {
  return Field.of(path, parse("", text), keyLines(text));
}

export function openClassic(path: RepoPath, text: string): Field {
  const trimmed = text.replace(/.+/g, (line) => line.trimEnd());
  return Field.of(path, parse(CLASSIC_HEADER, trimmed), keyLines(text));
}

function parse(header: string, text: string): unknown {
  try {
    return parseSyml(header + text);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    // One parser counts from 0, and the other counts the header.
    const line = header
      ? Number(valueAt(error, "location", "start", "line")) - 1
      : Number(valueAt(error, "mark", "line")) + 1;
    throw new UnreadableError(`invalid syntax: ${error.message.split(/ \(\d+:\d+\)|\n/)[0]}`, line || 1);
  }
}

/** The parser keeps no positions. Since a program wrote the file, its indentation tells them. */
function keyLines(text: string): KeyLine[] {
  const lineAt = lineFinder(text);
  let section = "";
  return [...text.matchAll(/^( {2})?([^\s#].*):(?: \{\})? *$/gm)].flatMap(({ 1: indent, 2: written = "", index }) => {
    const key = written.replace(/["']/g, "");
    if (!indent) section = key;
    const ways = indent ? [[section, key]] : [[key], ...key.split(", ").map((part) => [part])];
    return ways.map((keys) => ({ keys, line: lineAt(index) }));
  });
}
