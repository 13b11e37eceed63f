/** The map of a repository as Markdown. */
import { posix } from "node:path";
import { count } from "../../base/plural.ts";
import { code } from "../../packing/markdown.ts";
import type { CentralSymbol, MappedModule, RepositoryMap } from "./result.ts";

export function renderOverview(
  { folder, files, testFiles, languages, modules, omittedModules }: RepositoryMap,
  briefs: readonly string[],
): string {
  const facts = [count(files, "file"), testFiles > 0 && `${testFiles} of them tests`].filter(Boolean).join(", ");
  const omitted = omittedModules > 0 ? `${count(omittedModules, "smaller module")} left out. ` : "";
  return [
    `# ${folder === "" ? "Overview" : folderName(folder)}`,
    languages.length > 0 ? `${facts}; ${languages.slice(0, 5).join(", ")}.` : `${facts}.`,
    ...briefs.flatMap((brief) => ["", brief]),
    ...modules.flatMap(moduleLines),
    ...(files > 0 ? ["", `${omitted}For more, raise --budget or name a folder.`] : []),
    "",
  ].join("\n");
}

function moduleLines({ folder, files, lines, imports, symbols }: MappedModule): string[] {
  return [
    "",
    `## ${folderName(folder)} (${count(files, "file")}, ${count(lines, "line")})`,
    ...(imports.length > 0
      ? [`Imports ${imports.map((other) => folderName(shortened(other, folder))).join(", ")}`]
      : []),
    ...symbols.map((symbol) => symbolLine(symbol, folder)),
  ];
}

function symbolLine({ signature, members, path, line }: CentralSymbol, folder: string): string {
  const place = `${posix.relative(`/${folder}`, `/${path}`)}:${line}`;
  return `- ${code(signature)} ${oneLine(place)}${members.length > 0 ? ` (${oneLine(members.join(", "))})` : ""}`;
}

/** Drops a long beginning that two folders share, as all Java packages of a project do. */
function shortened(other: string, folder: string): string {
  const [theirs, ours] = [other.split("/"), folder.split("/")];
  const shared = theirs.findIndex((name, index) => name !== ours[index] || index === theirs.length - 1);
  return shared > 2 ? ["…", ...theirs.slice(shared)].join("/") : other;
}

function folderName(folder: string): string {
  return `${oneLine(folder) || "."}/`;
}

function oneLine(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}
