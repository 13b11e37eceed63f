/** Checks the symbols of the outline languages against Universal Ctags, or against tags from any other tool. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { askPortolan } from "./ask.js";
import { percent, spread, table } from "./figures.js";
import { parseCount, parseFolder, withScratch } from "./script.js";

const KINDS = new Set(
  `function method filter guard delegate callback operator class struct enum type typedef protocol interface
  implementation Exception resource data output`.split(/\s+/),
);

const command = new Command("npm run bench:outline --")
  .description("Prints the share of the functions and types that Ctags lists which Portolan has as symbols.")
  .argument("<folder>", "a repository", parseFolder)
  .argument("<language>", "as `portolan status` names it")
  .option("--tags <file>", "lines of JSON with `path`, `line`, `name` and `kind`, to use in place of Ctags")
  .option("--misses <count>", "how many missed tags to list", parseCount, 10)
  .parse();

await withScratch((scratch) => {
  const [folder, language] = command.processedArgs;
  const { nodes } = askPortolan(folder, scratch, ["export", "--format", "json"]);
  const symbols = new Map(nodes.filter((node) => node.language === language).map(({ path }) => [path, []]));
  if (symbols.size === 0) throw new Error(`${folder} holds no ${language}`);
  for (const node of nodes) if (node.startLine) symbols.get(node.path)?.push(node);
  const tags = tagsOf(folder, [...symbols.keys()]).filter((tag) => symbols.has(tag.path) && isFunctionOrType(tag));
  const missed = tags.filter((tag) => !symbols.get(tag.path).some((symbol) => isFor(tag, symbol)));
  const found = percent(tags.length - missed.length, tags.length);
  console.log(
    table([
      ["Language", "Files", "Tags", "Found"],
      [language, symbols.size, tags.length, found],
    ]),
  );
  for (const { path, line, kind, name } of spread(missed, command.opts().misses))
    console.log(`missed ${path}:${line} ${kind} ${name}`);
});

/** Ctags also lists files as modules, constants as macros, and functions without a name. */
function isFunctionOrType({ kind, name, path }) {
  const isOwn = KINDS.has(kind) || (/\.exs?$/.test(path) && (kind === "module" || kind === "macro"));
  return isOwn && !/^(anonFunc|\(\)$|%$|_$)/.test(name);
}

function tagsOf(folder, paths) {
  const { tags } = command.opts();
  // Without `--options=NONE`, the repository's own settings for Ctags would be read.
  const args = ["--options=NONE", "--output-format=json", "--fields=NFnK", "--map-ObjectiveC=+.h", "-G", "-L", "-"];
  const input = paths.map((path) => `./${path}`).join("\n");
  const lines = tags
    ? readFileSync(tags)
    : execFileSync("ctags", args, { cwd: folder, input, maxBuffer: 2 ** 30, stdio: "pipe" });
  return String(lines)
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line))
    .map((tag) => ({ ...tag, path: tag.path.replace(/^\.\//, "") }));
}

/** Tools differ in how much of a qualified name or a selector they give. */
function isFor(tag, { name, startLine, endLine }) {
  const isSame =
    tag.name.replace(/^["`(]|["`)]$/g, "") === name ||
    tag.name.split(/[.:]/).includes(name) ||
    name.split(/[+ ]/).includes(tag.name);
  return isSame && startLine <= tag.line && tag.line <= endLine;
}
