/**
 * Answers "how is this built and tested?" from the build map.
 *
 * Invariant: a question counts only when it asks nothing else. One word more, and it is ranked like any other.
 */

import { groupBy } from "../../base/collections.ts";
import { baseName, type RepoPath } from "../../base/paths.ts";
import type { BuildMap } from "../../graph/build-map.ts";
import type { FileNode, LineRange } from "../../graph/model.ts";
import { type Findings, type FoundFile, type Limits, type Offer, pack } from "../../packing/packing.ts";
import type { Quoter } from "../../packing/quote.ts";
import type { ContextResult } from "../../packing/result.ts";
import { countTokens } from "../../packing/tokens.ts";
import type { IndexView } from "../../retrieval/request.ts";
import { briefBuild } from "../build/brief.ts";
import { BuildGraph } from "../build/graph.ts";

interface Passage extends LineRange {
  readonly file: FileNode;
  readonly reason: string;
}

const ASKING = /^(how|what|which|where)\b/;
const TOPIC = /^(build(s|ing)?|built|compil(e|ed|ing)|test(s|ed|ing)?|install(ed|ing)?)$/;
/** Without one of these, "how are tests run?" may be about the code of a test runner. */
const WHOLE = /^(this|it|everything|project|repo|repository|codebase|i|we|you|locally|commands?)$/;
const NEUTRAL = new Set(
  `how what which where s is are do does can should to the a an and or of for from in with here its all get gets
  run runs running use uses used work works set up system tool tools framework frameworks suite unit source code
  steps process`.split(/\s+/),
);
const LONGEST_QUESTION = 120;

const GUIDE = /^(\.github\/|docs?\/)?(readme|contributing|build(ing)?|install|hacking|develop\w*|testing)(\.\w+)?$/i;
const HEADING = /\b(build(ing)?|compil(e|ing|ation)|tests?|testing|from source|develop(ing|ment))\b/i;
const BRIEF_SHARE = 0.5;
const TOKENS_BETWEEN = 2;
const PASSAGE_SHARE = 0.15;
const LINES_OF_HEAD = 40;
const LINES_OF_PREAMBLE = 10;

/** `name` is the repository's own, which stands for "this". */
export function asksAboutBuild(question: string, name: string): boolean {
  const text = question.toLowerCase();
  if (text.length > LONGEST_QUESTION || /[\n`(]/.test(text) || !ASKING.test(text)) return false;
  const words = (text.match(/[\p{L}\p{N}_-]+/gu) ?? []).filter((word) => !NEUTRAL.has(word));
  const topics = words.filter((word) => TOPIC.test(word));
  const others = words.filter((word) => !TOPIC.test(word));
  const isClear = others.length > 0 || /\bbuild (system|tool)|\bbuil[dt]\b.*\btest/.test(text);
  return topics.length > 0 && isClear && others.every((word) => WHOLE.test(word) || word === name.toLowerCase());
}

/** The map in brief, then what the guides say and the main manifests. Nothing when there is no build to tell of. */
export async function answerAboutBuild(
  map: BuildMap,
  limits: Limits,
  sources: IndexView,
): Promise<ContextResult | undefined> {
  const graph = new BuildGraph(map);
  const brief = await briefBuild(graph, Math.floor(limits.budget * BRIEF_SHARE));
  if (!brief) return undefined;
  const passages = [...(await guideSections(sources)), ...manifestHeads(graph, sources)];
  const rest = await pack(findingsOf(passages, sources.quoter), {
    ...limits,
    budget: limits.budget - brief.tokens - TOKENS_BETWEEN,
  });
  const [verdict = "", ...blocks] = rest.markdown.trimEnd().split("\n\n");
  const markdown = `${[verdict, brief.text, ...blocks].join("\n\n")}\n`;
  return { ...rest, budget: limits.budget, markdown, tokens: countTokens(markdown) };
}

async function guideSections({ graph, quoter }: IndexView): Promise<Passage[]> {
  const passages: Passage[] = [];
  for (const file of graph.files().filter(({ path, role }) => role === "doc" && GUIDE.test(path))) {
    const headings = headingsIn(await quoter.lines(file.path));
    const sections = headings.flatMap(({ line, title }, index) => {
      const endLine = (headings[index + 1]?.line ?? file.lineCount + 1) - 1;
      const isTelling = HEADING.test(title) && endLine > line + 1;
      return isTelling ? { file, startLine: line, endLine, reason: "tells how to build or test" } : [];
    });
    const isWholly = sections.length === 0 && HEADING.test(baseName(file.path));
    passages.push(...(isWholly ? [headOf(file, "tells how to build or test")] : sections));
  }
  return passages;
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

function manifestHeads(build: BuildGraph, { graph }: IndexView): Passage[] {
  return build.roots().flatMap(({ system, evidence: [place] }) => {
    const file = place && graph.file(place.path);
    // What lies far above the project's declaration is most often a licence.
    return file ? headOf(file, `starts the ${system} build`, place.line > LINES_OF_PREAMBLE ? place.line : 1) : [];
  });
}

function headOf(file: FileNode, reason: string, startLine = 1): Passage {
  return { file, startLine, endLine: Math.min(file.lineCount, startLine + LINES_OF_HEAD - 1), reason };
}

function findingsOf(passages: readonly Passage[], quoter: Quoter): Findings {
  const files: FoundFile[] = [];
  const offers: Offer[] = [];
  for (const [{ path, role, language }, own] of groupBy(passages, ({ file }) => file)) {
    const reasons = own.slice(0, 1).map(({ reason }) => reason);
    const file = { path, role, language, score: 1 / (1 + files.length), signals: {}, reasons };
    files.push(file);
    for (const range of own)
      offers.push({
        file,
        node: path,
        share: PASSAGE_SHARE,
        isNotable: false,
        versions: () => versionsOf(path, range, quoter),
      });
  }
  return { confidence: "high", unknownWords: [], files, offers };
}

/** All the lines, then the first half of them, and so on. */
async function versionsOf(
  path: RepoPath,
  { startLine, endLine }: LineRange,
  quoter: Quoter,
): ReturnType<Offer["versions"]> {
  const versions = [];
  for (let lines = endLine - startLine + 1; lines > 2 || versions.length === 0; lines >>= 1) {
    const quoted = await quoter.quote(path, { startLine, endLine: startLine + lines - 1 });
    versions.push([
      { node: path, extent: quoted.endLine === endLine ? "whole" : "part", reasons: [], ...quoted } as const,
    ]);
  }
  return versions;
}
