/**
 * Reads `portolan.json`, in which a repository chooses the files to index.
 *
 * Invariant: the file is untrusted, so it can only leave files out.
 */
import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import picomatch from "picomatch";
import { PortolanError } from "../base/errors.ts";
import { foldersAbove, type RepoPath } from "../base/paths.ts";
import { isUsableGlob, MAX_GLOB_LENGTH, MAX_STARS_IN_NAME, TOO_DEEP, whereTooDeep } from "./data-limits.ts";
import { lineFinder } from "./text.ts";

/** Paths are relative to the file's own folder. */
export interface Settings {
  includes(path: RepoPath): boolean;
  excludes(path: RepoPath): boolean;
  /** The globs of `exclude` that match none of these paths. */
  unmatchedBy(paths: readonly RepoPath[]): WrittenGlob[];
}

export interface WrittenGlob {
  readonly written: string;
  readonly line: number;
}

type Fail = (offset: number, cause: string) => never;

export function parseSettings(file: string, text: string): Settings {
  const lineAt = lineFinder(text);
  const fail: Fail = (offset, cause) => {
    throw new PortolanError(`${file}:${lineAt(offset)}: ${cause}`);
  };
  const tooDeep = whereTooDeep(text);
  if (tooDeep !== undefined) fail(tooDeep, TOO_DEEP);
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) fail(errors[0].offset, `not valid JSON (${describe(errors[0])})`);
  if (tree && tree.type !== "object") fail(tree.offset, 'expected an object, such as { "exclude": ["docs"] }');

  const globs = new Map<string, (WrittenGlob & { readonly glob: string })[]>();
  for (const [key, value] of tree?.children?.map((property) => property.children ?? []) ?? []) {
    if (!key || !value) continue;
    const name = JSON.stringify(key.value);
    if (!["include", "exclude"].includes(key.value)) {
      fail(key.offset, `unknown key ${name}; the keys are "include" and "exclude"`);
    }
    if (globs.has(key.value)) fail(key.offset, `${name} is given twice`);
    if (value.type !== "array") fail(value.offset, `${name} must be a list of globs, such as ["src/**"]`);
    const read = (node: Node) => ({ glob: readGlob(node, fail), written: node.value, line: lineAt(node.offset) });
    globs.set(key.value, value.children?.map(read) ?? []);
  }
  const [include, exclude] = [globs.get("include") ?? [], globs.get("exclude") ?? []];
  return {
    includes: include.length > 0 ? matcher(include.map(({ glob }) => glob)) : () => true,
    excludes: matcher(exclude.map(({ glob }) => glob)),
    unmatchedBy: (paths) => exclude.filter(({ glob }) => !paths.some(matcher([glob]))),
  };
}

function readGlob(node: Node, fail: Fail): string {
  if (node.type !== "string" || node.value === "") fail(node.offset, "a glob must be a string that is not empty");
  const written: string = node.value;
  if (!isUsableGlob(written)) {
    fail(
      node.offset,
      `a glob can have at most ${MAX_GLOB_LENGTH} characters, and ${MAX_STARS_IN_NAME} stars in one name`,
    );
  }
  if (/^!(?!\()/.test(written)) fail(node.offset, 'a glob cannot start with "!"; use "exclude" to leave files out');
  // A backslash before a special character escapes it, as in `app/\[id\]`. Any other is a Windows separator.
  const glob = written.replace(/\\(?![()[\]{}])/g, "/");
  if (/^[a-z]:\/|(^|\/)\.\.(\/|$)/i.test(glob)) fail(node.offset, "a glob must stay inside the repository");
  if (/^\.?\/*$/.test(glob)) return "**";
  // As in .gitignore, a name without a slash matches at any depth.
  const trimmed = glob.replace(/\/+$/, "");
  return trimmed.includes("/") ? trimmed.replace(/^\.?\//, "") : `**/${trimmed}`;
}

/** A glob that matches a folder matches all that is in it. */
function matcher(globs: readonly string[]): (path: RepoPath) => boolean {
  const matches = picomatch([...globs], { dot: true, windows: false });
  return (path) => matches(path) || foldersAbove(path).some((folder) => matches(folder));
}

function describe({ error }: ParseError): string {
  return printParseErrorCode(error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
}
