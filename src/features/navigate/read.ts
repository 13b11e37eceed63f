/** A target as an agent reads it: its source or outline, with what is around it, so that one call is enough. */
import { posix } from "node:path";
import { unique } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import { count, someOf } from "../../base/plural.ts";
import type { Graph } from "../../graph/graph.ts";
import { type EdgeKind, type FileNode, isCallableKind, type LineRange, type SymbolNode } from "../../graph/model.ts";
import { damageAffecting } from "../../query/damage.ts";
import { codeBehind } from "../../query/routes.ts";
import type { Target } from "../../query/targets.ts";
import { nameOf, shortName, useCounts } from "../../query/wording.ts";
import { damageCaveat, unmatchedCaveat } from "../../report/caveats.ts";
import { heading, place, type Report, type Row, remark, row, type Section } from "../../report/model.ts";
import { numberedSource } from "../../report/source.ts";
import { sectionsFor } from "../../report/text.ts";
import type { Session } from "../../session/operation.ts";
import { directCallees } from "./calls.ts";
import { constantSection } from "./constants.ts";
import { usesOf } from "./name-uses.ts";
import { outlineSection } from "./outline.ts";
import { damageAround, type Relations, relationsOf } from "./relations.ts";
import { callerSections } from "./report/calls.ts";
import { possibleUseSection, remainderOf } from "./report/name-uses.ts";
import { headingOf, listed } from "./report/rows.ts";
import { byDepth } from "./report/steps.ts";
import { guardSection, hierarchySections } from "./report/symbols.ts";
import { withTestsFolded } from "./report/tests.ts";

/** A type or file is outlined when its source would take most of the budget. */
const TOKENS_PER_LINE = 16;
/** An outline of less would only cost a second call. */
const LEAST_LINES_OUTLINED = 120;
const LINES_AROUND = 20;
/** What is listed beside the source is there to choose the next call by; `trace` has all of it. */
const MOST_RELATED_ROWS = 3;
const MOST_RELATIVES = 15;
const MOST_CALLEES = 20;
/** Of a longer doc comment, only the start is shown. */
const LONGEST_DOC = 8;
const START_OF_DOC = 3;

/** What the targets of one answer share. */
export interface Reading {
  /** Those that the answer has already. */
  readonly constants: Set<string>;
  /** Whoever asks for several is reading code, and needs their uses only counted. */
  readonly isAlone: boolean;
}

export async function readTarget(
  session: Session,
  { nodes, lines, folder }: Target,
  budget: number,
  reading: Reading,
): Promise<Report> {
  const [first] = nodes;
  if (folder !== undefined) {
    const rows = nodes.map(({ path }) => row(posix.relative(`/${folder}`, `/${path}`)));
    return [{ ...heading(`${folder || "."}/, ${count(nodes.length, "file")} (overview {folder} maps them)`), rows }];
  }
  if (lines && (lines.endLine > lines.startLine || first.kind === "file")) {
    const range = lines.endLine > lines.startLine ? lines : around(lines.startLine);
    const names = nodes.flatMap((node) => (node.kind === "file" ? [] : nameOf(node)));
    const damage = damageAffecting(session.graph, () => ({ quoted: [{ ...range, path: first.path }] }));
    return [
      heading([first.path, names.length === 1 && `, in ${names[0]}`]),
      damageCaveat(damage),
      await sourceSection(session, first.path, range),
    ];
  }
  const sections: Section[] = [];
  const all = unique([...nodes, ...codeBehind(session.graph, nodes)]);
  const share = budget / all.length;
  for (const node of all)
    sections.push(
      ...(await (node.kind === "file" ? readFile(session, node, share) : readSymbol(session, node, share, reading))),
    );
  return sections;
}

/** An agent seldom knows where a file ends, so a range may run past that. */
export function withinFile({ graph }: Session, text: string, resolve: (text: string) => Target): string {
  const [, path, start, end] = /^(.+):(\d+)-(\d+)$/.exec(text) ?? [];
  const file = path === undefined ? undefined : resolve(`${path}:${start}`).nodes[0].path;
  const last = graph.file(file ?? "")?.lineCount ?? Infinity;
  return Number(end) > last ? `${path}:${start}-${last}` : text;
}

async function readFile(session: Session, node: FileNode, budget: number): Promise<Report> {
  const { graph } = session;
  const { path, lineCount } = node;
  const isOutlined = isTooLong(lineCount, budget) && graph.members(path).length > 0;
  const usersBy = (kind: EdgeKind): Row[] =>
    graph.edgesTo(path, [kind]).flatMap(({ evidence: [site] }) => (site ? row(place(site)) : []));
  return [
    headingOf(node, count(lineCount, "line")),
    damageCaveat(damageAround(graph, node)),
    await (isOutlined
      ? outlineSection(session, node, budget)
      : sourceSection(session, path, { startLine: 1, endLine: lineCount })),
    brief(listed("Imported by", usersBy("imports")), "trace {to}"),
    brief(listed("Rendered by", usersBy("renders")), "trace {to}"),
  ];
}

async function readSymbol(session: Session, node: SymbolNode, budget: number, reading: Reading): Promise<Report> {
  const { graph } = session;
  const relations = relationsOf(graph, node, {});
  const { members } = relations;
  const isCallable = isCallableKind(node.kind);
  const isLong = isTooLong(node.endLine - node.startLine, budget * (isCallable ? 2 : 1));
  const isOutlined = isLong && members.length > 0;
  const isScattered = members.some(
    ({ path, line }) => path !== node.path || line < node.startLine || line > node.endLine,
  );
  const head = { startLine: node.startLine, endLine: Math.max(node.signature.endLine, node.doc?.endLine ?? 0) };
  const hasCallees = (isCallable || (relations.route && !relations.route.handler)) && !isOutlined;
  return [
    headingOf(node),
    damageCaveat(relations.unresolved.damagedFiles),
    ...(await withShortDoc(session, node, isOutlined ? head : node)),
    ...(isOutlined || isScattered ? [await outlineSection(session, node, budget)] : []),
    ...(isCallable ? [await constantSection(session, node, reading.constants)] : []),
    guardSection(relations),
    ...hierarchySections(relations).map((section) => ({
      ...section,
      most: MOST_RELATIVES,
      rest: "trace {to} lists them",
    })),
    ...(reading.isAlone ? await useSections(session, node, relations) : [await useLine(session, node)]),
    ...(hasCallees ? [calleeLine(graph, node)] : []),
  ];
}

async function useLine(session: Session, node: SymbolNode): Promise<Section> {
  const { targets, possibleUses } = await usesOf(session, [node], { depth: 1 });
  const users = targets.flatMap(({ calls, references = [] }) => [
    ...calls.filter(({ depth }) => depth === 1),
    ...references,
  ]);
  const names = unique(users.filter(({ inTest }) => !inTest).map((user) => shortName(user.node.id)));
  const others = [
    users.some(({ inTest }) => inTest) && "tests",
    ...useCounts(0, possibleUses.filter(({ unlikely }) => !unlikely).length),
  ];
  const parts = [someOf(names, MOST_RELATED_ROWS), ...others].filter(Boolean);
  return remark(parts.length > 0 && `Used by ${parts.join("; ")}.`);
}

async function useSections(session: Session, node: SymbolNode, { subtypes }: Relations): Promise<Section[]> {
  const callers = await usesOf(session, [node], { depth: 1 });
  const { shown, tests } = withTestsFolded(callers, 0);
  // The subtypes have their own list, and what leads to a route is a question about the route.
  const calls = shown.targets.flatMap((tree) => tree.calls).filter(({ depth }) => depth === 1);
  const references = shown.targets.flatMap((tree) => tree.references ?? []).filter(({ supertype }) => !supertype);
  const lists = [
    ...callerSections({ node, calls, references }, byDepth),
    possibleUseSection(
      shown.possibleUses.map(({ code, ...use }) => use),
      {},
    ),
  ];
  const isUnused = subtypes.length === 0 && sectionsFor("agent", [...lists, tests]).length === 0;
  return [
    remark(isUnused && "No use of it is found."),
    ...lists.map((section) => brief({ ...section, sharesPaths: true }, "trace {to}")),
    tests,
    unmatchedCaveat(node.kind === "route" ? callers.unmatched : undefined),
    ...(isUnused && node.kind !== "route" ? remainderOf(callers, {}) : []),
  ];
}

/** The source shows the calls, so this adds only what each is bound to. */
function calleeLine(graph: Graph, node: SymbolNode): Section {
  const hops = directCallees(graph, [node.id]).filter(({ through }) => !through);
  const names = unique(hops.map(({ id }) => (graph.file(id) ? id : shortName(id))));
  return remark(names.length > 0 && `Calls ${someOf(names, MOST_CALLEES)}.`);
}

async function withShortDoc(session: Session, { path, doc }: SymbolNode, range: LineRange): Promise<Section[]> {
  if (!doc || doc.endLine - doc.startLine < LONGEST_DOC) return [await sourceSection(session, path, range)];
  const cut = doc.startLine + START_OF_DOC;
  return [
    await sourceSection(session, path, { startLine: range.startLine, endLine: cut - 1 }),
    remark(`… doc comment, lines ${cut}-${doc.endLine - 1}`),
    await sourceSection(session, path, { startLine: doc.endLine, endLine: range.endLine }),
  ];
}

async function sourceSection({ quoter }: Session, path: RepoPath, { startLine, endLine }: LineRange): Promise<Section> {
  return numberedSource(path, startLine, (await quoter.lines(path)).slice(startLine - 1, endLine));
}

function isTooLong(lines: number, budget: number): boolean {
  return lines > LEAST_LINES_OUTLINED && lines * TOKENS_PER_LINE > budget;
}

function brief(section: Section, call: string): Section {
  return { ...section, most: MOST_RELATED_ROWS, rest: `${call} lists them` };
}

function around(line: number): LineRange {
  return { startLine: Math.max(1, line - LINES_AROUND), endLine: line + LINES_AROUND };
}
