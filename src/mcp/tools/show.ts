import { posix } from "node:path";
import { PortolanError } from "../../base/errors.ts";
import { count } from "../../base/plural.ts";
import { calleesOf, callersOf } from "../../features/navigate/calls.ts";
import { damageAround, relationsOf } from "../../features/navigate/relations.ts";
import { type FileNode, isCallableKind, type LineRange, type SymbolNode } from "../../graph/model.ts";
import { damageAffecting } from "../../query/damage.ts";
import type { NodeSummary } from "../../query/summary.ts";
import type { Target } from "../../query/targets.ts";
import { nameOf } from "../../query/wording.ts";
import { remark, type Section } from "../../report/layout.ts";
import type { Session } from "../../session/operation.ts";
import { reworded } from "../outgoing.ts";
import { damageSection, listed, nodeRow, placeOf, unresolvedSection } from "../rows.ts";
import { withCalleeCode } from "./callee-code.ts";
import { calleeSections, callerSections } from "./calls.ts";
import { outlineSection, sourceSection } from "./source.ts";
import { targetOf, tool } from "./tool.ts";

/** A type or file is outlined when its source would take most of the budget. */
const TOKENS_PER_LINE = 16;
const NO_CALLEE_CODE = "No callee code: the selection is blank, or fills the budget; raise budget or select less.";
const LINES_AROUND = 20;
/** What `show` lists beside the source is there to choose the next call by; `trace` has all of it. */
const MOST_RELATED_ROWS = 15;

export const showTool = tool("show", async ({ targets, calleeCode, budget }, session) => {
  const sections: Section[] = [];
  const faults: string[] = [];
  for (const text of targets) {
    try {
      const [target, share] = [targetOf(session, text), budget / targets.length];
      const wantsCallees = calleeCode && target.folder === undefined;
      const explained = wantsCallees ? await withCalleeCode(session, text, share) : undefined;
      sections.push(
        ...(explained ?? [remark(wantsCallees && NO_CALLEE_CODE), ...(await shown(session, target, share))]),
      );
    } catch (error) {
      if (!(error instanceof PortolanError)) throw error;
      faults.push(reworded(error.message));
    }
  }
  if (faults.length === targets.length) throw new PortolanError(faults.join("\n"));
  return [{ rows: faults.flatMap((fault) => fault.split("\n")) }, ...sections];
});

async function shown(session: Session, { nodes, lines, folder }: Target, budget: number): Promise<Section[]> {
  const [first] = nodes;
  if (folder !== undefined) {
    const rows = nodes.map(({ path }) => posix.relative(`/${folder}`, `/${path}`));
    return [{ title: `# ${folder || "."}/, ${count(nodes.length, "file")} (overview {folder} maps them)`, rows }];
  }
  if (lines && (lines.endLine > lines.startLine || first.kind === "file")) {
    const range = lines.endLine > lines.startLine ? lines : around(lines.startLine);
    const names = nodes.flatMap((node) => (node.kind === "file" ? [] : nameOf(node)));
    const within = names.length === 1 ? `, in ${names[0]}` : "";
    const damage = damageAffecting(session.graph, () => ({ quoted: [{ ...range, path: first.path }] }));
    return [remark(`# ${first.path}${within}`), damageSection(damage), await sourceSection(session, first.path, range)];
  }
  const sections: Section[] = [];
  for (const node of nodes) {
    const share = budget / nodes.length;
    sections.push(...(await (node.kind === "file" ? file(session, node, share) : symbol(session, node, share))));
  }
  return sections;
}

async function file(session: Session, node: FileNode, budget: number): Promise<Section[]> {
  const { graph } = session;
  const { path, lineCount } = node;
  const isOutlined = lineCount * TOKENS_PER_LINE > budget && graph.members(path).length > 0;
  const importers = graph.edgesTo(path, ["imports"]).flatMap(({ evidence }) => evidence.slice(0, 1).map(placeOf));
  return [
    remark(`# ${path}, ${count(lineCount, "line")}`),
    damageSection(damageAround(graph, node)),
    await (isOutlined
      ? outlineSection(session, node, budget)
      : sourceSection(session, path, { startLine: 1, endLine: lineCount })),
    brief(listed("Imported by", importers), "trace {to}"),
  ];
}

async function symbol(session: Session, node: SymbolNode, budget: number): Promise<Section[]> {
  const { graph } = session;
  const { members, supertypes, otherSupertypes, subtypes, overrides, overriddenBy, unresolved } = relationsOf(
    graph,
    node,
    {},
  );
  const isCallable = isCallableKind(node.kind);
  const isLong = (node.endLine - node.startLine) * TOKENS_PER_LINE > budget * (isCallable ? 2 : 1);
  const isOutlined = isLong && members.length > 0;
  const isScattered = members.some(
    ({ path, line }) => path !== node.path || line < node.startLine || line > node.endLine,
  );
  const head = { startLine: node.startLine, endLine: Math.max(node.signature.endLine, node.doc?.endLine ?? 0) };
  const callers = callersOf(graph, [node], { depth: 1, possible: true });
  const callees = isCallable && !isOutlined ? calleesOf(graph, [node], { depth: 1 }).targets : [];
  const isNews = ({ node: user }: { node: NodeSummary }): boolean => !subtypes.some(({ id }) => id === user.id);
  const trees = callers.targets.map((tree) => ({ ...tree, references: tree.references?.filter(isNews) }));
  const uses = await callerSections(session, trees);
  return [
    remark(`# ${nodeRow(node)}`),
    damageSection(unresolved.damagedFiles),
    await sourceSection(session, node.path, isOutlined ? head : node),
    ...(isOutlined || isScattered ? [await outlineSection(session, node, budget)] : []),
    listed("Supertypes", [...supertypes.map(nodeRow), ...otherSupertypes]),
    listed("Subtypes and implementations", subtypes.map(nodeRow)),
    listed("Overrides", overrides.map(nodeRow)),
    listed("Overridden or implemented by", overriddenBy.map(nodeRow)),
    remark(
      subtypes.length === 0 &&
        uses.every(({ rows }) => rows.length === 0) &&
        "No use of it is resolved in the repository.",
    ),
    ...[...uses, unresolvedSection(callers.unresolved)].map((section) => brief(section, "trace {to}")),
    ...calleeSections(callees).map((section) => brief(section, "trace {from}")),
  ];
}

function brief(section: Section, call: string): Section {
  return { ...section, most: MOST_RELATED_ROWS, rest: () => `${call} lists them` };
}

function around(line: number): LineRange {
  return { startLine: Math.max(1, line - LINES_AROUND), endLine: line + LINES_AROUND };
}
