/** The build map in brief, then what the guides say and the main manifests. */
import { baseName } from "../../../base/paths.ts";
import type { FileNode } from "../../../graph/model.ts";
import type { Lead } from "../../../retrieval/leads.ts";
import type { IndexView } from "../../../retrieval/request.ts";
import { briefBuild } from "../../build/brief.ts";
import { buildMapOf } from "../../build/build-map.ts";
import { BuildGraph } from "../../build/graph.ts";
import type { Finder } from "./structure.ts";

const GUIDE = /^(\.github\/|docs?\/)?(readme|contributing|build(ing)?|install|hacking|develop\w*|testing)(\.\w+)?$/i;
const HEADING = /\b(build(ing)?|compil(e|ing|ation)|tests?|testing|from source|develop(ing|ment))\b/i;
const LINES_OF_HEAD = 40;
const LINES_OF_PREAMBLE = 10;
const SHARE = { summary: 0.5, passage: 0.15 };

export const find: Finder = async ({ rest }, session) => {
  // With one word more, "build" and "test" are mostly about the code, and the map has nothing to add.
  if (rest.length > 0) return undefined;
  const build = new BuildGraph(await buildMapOf(session));
  if (build.roots().length === 0) return undefined;
  return {
    confidence: "high",
    leads: [...(await guideSections(session)), ...manifestHeads(build, session)],
    share: SHARE.summary,
    summarise: async (budget) => (await briefBuild(build, budget))?.text,
  };
};

async function guideSections({ graph, quoter }: IndexView): Promise<Lead[]> {
  const reason = "tells how to build or test";
  const leads: Lead[] = [];
  for (const file of graph.files().filter(({ path, role }) => role === "doc" && GUIDE.test(path))) {
    const headings = headingsIn(await quoter.lines(file.path));
    const sections = headings.flatMap(({ line, title }, index) => {
      const endLine = (headings[index + 1]?.line ?? file.lineCount + 1) - 1;
      const isTelling = HEADING.test(title) && endLine > line + 1;
      return isTelling ? { path: file.path, line, lastLine: endLine, reason, share: SHARE.passage } : [];
    });
    const isWholly = sections.length === 0 && HEADING.test(baseName(file.path));
    leads.push(...(isWholly ? [headOf(file, reason)] : sections));
  }
  return leads;
}

/** Those of Markdown and reStructuredText. A `#` inside a fence starts a comment, not a heading. */
function headingsIn(lines: readonly string[]): { readonly line: number; readonly title: string }[] {
  let isFenced = false;
  return lines.flatMap((title, index) => {
    if (/^\s*```/.test(title)) isFenced = !isFenced;
    const isUnderlined = /^\w/.test(title) && /^([=~^-])\1{2,}$/.test(lines[index + 1] ?? "");
    return !isFenced && (/^#+ /.test(title) || isUnderlined) ? { line: index + 1, title } : [];
  });
}

function manifestHeads(build: BuildGraph, { graph }: IndexView): Lead[] {
  return build.roots().flatMap(({ system, evidence: [place] }) => {
    const file = place && graph.file(place.path);
    // What lies far above the project's declaration is most often a licence.
    return file ? headOf(file, `starts the ${system} build`, place.line > LINES_OF_PREAMBLE ? place.line : 1) : [];
  });
}

function headOf({ path, lineCount }: FileNode, reason: string, line = 1): Lead {
  return { path, line, lastLine: Math.min(lineCount, line + LINES_OF_HEAD - 1), reason, share: SHARE.passage };
}
