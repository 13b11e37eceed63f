/** The operations that draw the explorer's map. */
import * as z from "zod";
import { isInTest, nodesOf } from "../../query/summary.ts";
import { wholeNumberInput } from "../../session/inputs.ts";
import type { Operation, Session } from "../../session/operation.ts";
import { occurrencesIn } from "../navigate/session-occurrences.ts";
import { chartMap } from "./chart.ts";
import { proofOf, type Site } from "./evidence.ts";
import { buildFor, outlineFor, paletteFor } from "./memory.ts";
import {
  COLOURINGS,
  FOCUS_MODES,
  LINK_KINDS,
  MAX_FOCUS_DEPTH,
  type MapRequest,
  type MapResult,
  VIEWS,
} from "./model.ts";

export interface ProofInput {
  readonly map: MapRequest;
  readonly from: string;
  readonly to: string;
}

export interface ProofResult {
  /** `text` is the line itself. */
  readonly sites: readonly (Site & { readonly text: string })[];
  readonly hasMore: boolean;
}

const MAX_IDS = 20_000;
const MAX_LINE_LENGTH = 200;

export const idInput = z.string().min(1).max(10_000);
export const withoutInput = z.array(z.enum(LINK_KINDS)).optional();
const idsInput = z.array(idInput).max(MAX_IDS).optional();

const requestInput = z.strictObject({
  view: z.enum(VIEWS),
  colour: z.enum(COLOURINGS).optional(),
  tests: z.boolean().optional(),
  without: withoutInput,
  open: idsInput,
  closed: idsInput,
  all: z.boolean().optional(),
  reveal: idsInput,
  marked: idsInput,
  focus: idInput.optional(),
  mode: z.enum(FOCUS_MODES).optional(),
  depth: wholeNumberInput(1, MAX_FOCUS_DEPTH).optional(),
});

/** The cards of one view of the repository, and the links between them. */
export const mapOperation: Operation<MapRequest, MapResult> = {
  readsWholeGraph: true,
  input: requestInput,
  async run(request, session) {
    const { view, colour = "module" } = request;
    const tests = showsTests(request, session);
    const [outline, palette] = [await outlineFor(session, view, tests), await paletteFor(session, view, tests, colour)];
    return { ...chartMap(session.graph, outline, palette, { ...request, tests }, occurrencesIn(session)), tests };
  },
};

/** The lines that prove a link between two cards of a map. */
export const proofOperation: Operation<ProofInput, ProofResult> = {
  input: z.strictObject({ map: requestInput, from: idInput, to: idInput }),
  async run({ map, from, to }, session) {
    const { graph, quoter } = session;
    const tests = showsTests(map, session);
    const build = map.view === "build" ? await buildFor(session) : undefined;
    const proof = proofOf(
      graph,
      await outlineFor(session, map.view, tests),
      { ...map, tests },
      [from, to],
      build,
      occurrencesIn(session),
    );
    const sites: ProofResult["sites"][number][] = [];
    for (const site of proof.sites) {
      const text = graph.file(site.path) && (await quoter.lines(site.path))[site.line - 1];
      sites.push({ ...site, text: text?.trim().slice(0, MAX_LINE_LENGTH) ?? "" });
    }
    return { sites, hasMore: proof.hasMore };
  },
};

function showsTests({ tests, reveal = [], focus }: MapRequest, { graph }: Session): boolean {
  const isTest = (id: string): boolean => nodesOf(graph, [id]).some((node) => isInTest(graph, node));
  return tests || reveal.some(isTest) || isTest(focus ?? "");
}
