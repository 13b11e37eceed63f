/** Compares two versions of one file of code, symbol by symbol. */
import { appendTo, unique } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import { type GraphNode, isCallableKind, isTypeKind, type LineRange } from "../../graph/model.ts";
import { nodesOf, summarise, withContents } from "../../query/summary.ts";
import { effectOfImports } from "./changed-imports.ts";
import { type CodeLine, codeLinesOf } from "./code-lines.ts";
import type { Change, Strength } from "./result.ts";
import type { CodeView } from "./source.ts";

/** Where the search starts, by id, each with how sure it is that its users are affected. */
export type Seeds = Map<string, Strength>;

export const THROUGH_IMPORT = "through an import";

interface Version {
  readonly source: CodeView;
  readonly code: readonly CodeLine[];
  /** For the file and each of its symbols, the code that is not that of a symbol inside it. */
  readonly own: ReadonlyMap<string, readonly CodeLine[]>;
}

/** Adds to the seeds. Gives nothing when a version cannot be parsed. */
export async function changesIn(
  before: CodeView,
  after: CodeView,
  path: RepoPath,
  seeds: Seeds,
): Promise<Change[] | undefined> {
  const [old, now] = [await versionIn(before, path), await versionIn(after, path)];
  if (!old || !now) return undefined;
  const changes = new Map<string, Change>();
  const [unchanged, usersOfImports] = [new Set<string>(), new Set<string>()];
  for (const id of unique([...now.own.keys(), ...old.own.keys()])) {
    const [oldLines, newLines] = [old.own.get(id), now.own.get(id)];
    const node = (newLines ? after : before).graph.node(id);
    const lines = newLines ? differingRange(oldLines ?? [], newLines) : differingRange([], oldLines ?? []);
    const status = oldLines && newLines ? "changed" : newLines ? "added" : "removed";
    if (!node) continue;
    if (status === "changed" && !lines && fieldsOf(before, node) === fieldsOf(after, node)) {
      unchanged.add(id);
      continue;
    }

    const imports = node.kind === "file" && status === "changed" ? effectOfImports(path, old, now) : undefined;
    const onlyImports = imports && !differingRange(statements(oldLines), statements(newLines));
    const isNarrow = onlyImports && !imports.isFileWide;
    seeds.set(id, isNarrow ? "possible" : "direct");
    for (const user of imports?.users ?? []) usersOfImports.add(user);
    if (node.kind === "file" && !isNarrow) {
      // Such lines bear on the declarations around them, whose users need not import the file.
      for (const symbol of after.graph.symbolsIn(path)) if (!seeds.has(symbol.id)) seeds.set(symbol.id, "indirect");
    }
    // What came or went with its owner needs no line of its own.
    const isImplied = node.kind !== "file" && status === "added" && !old.own.has(node.parent);
    if (!isImplied) changes.set(id, { node: summarise(node), status, lines, ...(onlyImports && { note: "imports" }) });
  }
  for (const node of nodesOf(after.graph, [...usersOfImports]).filter(({ id }) => unchanged.has(id))) {
    seeds.set(node.id, "direct");
    changes.set(node.id, { node: summarise(node), status: "changed", note: THROUGH_IMPORT });
  }

  // Code that reads the same may still have moved: past what it needs, or into another condition.
  const [file, lines] = [after.graph.file(path), differingRange(codeOf(old, unchanged), codeOf(now, unchanged))];
  if (file && lines) {
    const moved = after.graph.symbolsIn(path).filter(({ line }) => line >= lines.startLine && line <= lines.endLine);
    for (const { id } of [file, ...moved]) seeds.set(id, "direct");
    if (!changes.has(file.id)) changes.set(file.id, { node: summarise(file), status: "changed", lines, note: "order" });
  }
  return [...changes.values()];
}

/** Where lines were only taken out, it is the line that follows them. */
export function differingRange(old: readonly CodeLine[], now: readonly CodeLine[]): LineRange | undefined {
  const shortest = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head]?.text === now[head]?.text) head++;
  if (head === old.length && head === now.length) return undefined;
  while (head + tail < shortest && old.at(-1 - tail)?.text === now.at(-1 - tail)?.text) tail++;
  const startLine = (now[head] ?? now.at(-1))?.line ?? 1;
  return { startLine, endLine: Math.max(startLine, now.at(-1 - tail)?.line ?? 1) };
}

async function versionIn(source: CodeView, path: RepoPath): Promise<Version | undefined> {
  const file = source.graph.file(path);
  if (!file) return { source, code: [], own: new Map() };
  const found = await codeLinesOf(path, source.lines(path));
  if (!found) return undefined;
  const code = withUndecodedBytes(found, source, path);
  const own = new Map(withContents(source.graph, file).map(({ id }): [string, CodeLine[]] => [id, []]));
  for (const each of code) for (const { id } of source.ownersAt({ path, line: each.line })) appendTo(own, id, each);
  return { source, code, own };
}

/** All bytes that are not UTF-8 decode alike, so a line that has any is compared by its bytes. */
function withUndecodedBytes(code: readonly CodeLine[], source: CodeView, path: RepoPath): readonly CodeLine[] {
  const isDamaged = ({ text }: CodeLine): boolean => text.includes("\uFFFD");
  if (!code.some(isDamaged)) return code;
  const lines =
    source
      .bytes(path)
      ?.toString("latin1")
      .split(/\r\n?|\n/) ?? [];
  return code.map((each) => (isDamaged(each) ? { ...each, text: each.text + lines[each.line - 1] } : each));
}

/** In the order of the file. */
function codeOf({ code, own }: Version, ids: ReadonlySet<string>): CodeLine[] {
  const wanted = new Set([...ids].flatMap((id) => own.get(id) ?? []));
  return code.filter((each) => wanted.has(each));
}

function statements(lines: readonly CodeLine[] = []): CodeLine[] {
  return lines.filter(({ imports }) => !imports);
}

/** Which fields a type declares, and in what order, decides its layout, its constructor and how it is serialised. */
function fieldsOf(source: CodeView, { id, kind }: GraphNode): string {
  const fields = isTypeKind(kind) ? source.graph.members(id).filter((member) => member.kind === "field") : [];
  const declared = fields.filter((field) => !source.ownersAt(field).some((owner) => isCallableKind(owner.kind)));
  return declared.map(({ name }) => name).join();
}
