/**
 * Finds the files that test runners' settings name. Many of those are programs, so they are not evaluated: each word
 * in the value of a known setting counts if it leads to a file.
 */
import { firstOfEach } from "../../base/collections.ts";
import { folderOf, foldersAbove, joinPath, pathIn, type RepoPath } from "../../base/paths.ts";
import { parseJson } from "../../builds/manifests/json.ts";
import { entriesAt, valueAt } from "../../builds/manifests/manifest.ts";
import type { Evidence, FileNode } from "../../graph/model.ts";
import { lineFinder } from "../../scan/text.ts";
import type { CodeView } from "./source.ts";

export interface NamedFile {
  readonly file: FileNode;
  /** That of the tests which it is loaded for. */
  readonly folder: RepoPath;
  readonly evidence: Evidence;
  /** As the build map calls it, if the settings are those of one only. */
  readonly framework?: string;
}

interface Format {
  /** Of the file. The first group, if any, is the framework. */
  readonly name: RegExp;
  /** Its groups hold the value. */
  readonly setting: RegExp;
  /** The paths that a word may stand for. */
  pathsOf(word: string): string[];
  /** The file that marks the top of the package, where that need not be the settings' own folder. */
  readonly manifest?: string;
}

/** A list or an object, the items of a YAML list, or one line. */
const VALUE = String.raw`["']?\s*[:=] *(\[[^\]]*|\{[^}]*|(?:\n *- .*)+|\s*.*)`;
const LOADING_KEYS = `setupFiles setupFilesAfterEnv globalSetup globalTeardown testEnvironment environment preset
  snapshotSerializers snapshotResolver transform resolver require file preload helpers supportFile`.split(/\s+/);
const LOADING_OPTION = String.raw`(?<![\w-])(?:-r|--(?:require|import|file|loader|preload))[ =]([^\s"]+)`;
const SCRIPT_SETTINGS =
  /^(?:\.?(vitest|jest|mocha|playwright|jasmine|ava|karma|cypress)(?:rc|[.-][\w.-]+)?\.(?:[cm]?[jt]s|jsonc?|ya?ml|opts)|vite\.config\.\w+|package\.json|bunfig\.toml)$/;

const FORMATS: readonly Format[] = [
  {
    name: SCRIPT_SETTINGS,
    setting: new RegExp(`\\b(?:${LOADING_KEYS.join("|")})${VALUE}|${LOADING_OPTION}`, "g"),
    pathsOf: scriptPaths,
    manifest: "package.json",
  },
  {
    name: SCRIPT_SETTINGS,
    setting: new RegExp(`\\b(?:moduleNameMapper|alias)${VALUE}`, "g"),
    // The others are short names for the product's own modules.
    pathsOf: (word) => (/mock|stub|fake/i.test(word) ? scriptPaths(word) : []),
    manifest: "package.json",
  },
  {
    name: /^(?:conftest\.py|\.?pytest\.(?:ini|toml)|pyproject\.toml|tox\.ini|setup\.cfg)$/,
    setting: /\bpytest_plugins\s*\+?=\s*(\[[^\]]*|\([^)]*|.*)|[\s"']-p["', ]+([\w.]+)|pytest11["'\]\s=]+([^[]*)/g,
    pathsOf: (word) =>
      ["", "src/"].flatMap((top) => [".py", "/__init__.py"].map((end) => top + word.replaceAll(".", "/") + end)),
  },
  {
    name: /^\.rspec$/,
    setting: /(?:-r|--require)[ =]*(\S+)/g,
    pathsOf: (word) => ["", "spec/", "lib/"].map((top) => `${top}${word.replace(/\.rb$/, "")}.rb`),
  },
  { name: /^phpunit[\w.]*\.(?:xml|dist)$/, setting: /\bbootstrap\s*=\s*("[^"]*"|'[^']*')/g, pathsOf: (word) => [word] },
];

/** A runner's settings that are code themselves, and set-up files that say so in their names. */
const IS_RUN = /^(?!vite\.).*(rc|[.-](conf|config|setup|workspace)\b.*)\.[cm]?[jt]s$/;

export function namedInSettings(source: CodeView, files: readonly FileNode[]): NamedFile[] {
  return files.flatMap((file) => {
    const isProduct = source.isLinked(file) && file.role === "source" && !IS_RUN.test(file.name);
    const formats = FORMATS.filter(({ name }) => name.test(file.name) && !isProduct);
    return firstOfEach(
      formats.flatMap((each) => namedIn(source, file, each)),
      (named) => named.file.path,
    );
  });
}

function namedIn(source: CodeView, settings: FileNode, { manifest, ...format }: Format): NamedFile[] {
  const { graph } = source;
  const { path, name } = settings;
  const above = foldersAbove(path);
  const folder = (manifest && above.find((at) => graph.file(pathIn(at, manifest)))) ?? folderOf(path);
  const scope = { folder: folder as RepoPath, framework: format.name.exec(name)?.[1] };
  const text = textOf(source, settings);
  const lineAt = lineFinder(text);
  const named = [...text.matchAll(format.setting)].flatMap((match) => {
    const value = match.slice(1).join(" ").replaceAll("<rootDir>", ".");
    return (value.match(/[\w@./-]+/g) ?? []).flatMap((word) => {
      const paths = above.flatMap((at) => format.pathsOf(word).flatMap((each) => joinPath(at, each) ?? []));
      const file = paths.map((each) => graph.file(each)).find((each) => each && source.isLinked(each));
      return file ? { ...scope, file, evidence: { path, line: lineAt(match.index) } } : [];
    });
  });
  return IS_RUN.test(name) ? [{ ...scope, file: settings, evidence: { path, line: 1 } }, ...named] : named;
}

/** In a package's manifest, `require` also names what it exports, and other scripts load other things. */
function textOf(source: CodeView, { path, name }: FileNode): string {
  const text = source.lines(path).join("\n");
  if (name !== "package.json") return text;
  const { data } = parseJson(text);
  const scripts = entriesAt(data, "scripts").filter(([key]) => /test|spec/.test(key));
  return JSON.stringify([scripts, ...["jest", "mocha", "ava"].map((key) => valueAt(data, key))]);
}

function scriptPaths(word: string): string[] {
  return ["", ".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs"].map((end) => word + end).concat(word.replace(/js$/, "ts"));
}
