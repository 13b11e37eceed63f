import * as z from "zod";
import { PortolanError } from "../../base/errors.ts";
import { StoredFingerprints } from "../../indexing/stored-fingerprints.ts";
import type { Answer } from "../../llm/answer.ts";
import { budgetInput, nameInput, targetIn } from "../../session/inputs.ts";
import { answerWith, type ModelInput, modelInputShape } from "../../session/model.ts";
import type { Flow, Session } from "../../session/operation.ts";
import { cachedFindings } from "../vulns/operation.ts";
import { compareModes } from "./comparison.ts";
import { explain } from "./explanation.ts";
import { type ExplainMode, type ExplainProfile, MODES, PAPER_BUDGET, PROFILES } from "./request.ts";
import type { Explanation } from "./result.ts";
import { type SelectedCode, select } from "./selection.ts";
import { survey } from "./survey.ts";

export interface ExplainInput extends ModelInput {
  /** A symbol, a file, `path:line` for the symbol around that line, or `path:from-to` for exactly those lines. */
  readonly target: string;
  /** By default `bodies`. */
  readonly mode?: ExplainMode;
  /** By default `improved`. */
  readonly profile?: ExplainProfile;
  /** For the whole prompt, by default the `budget` setting. Under `paper`, for the fragments alone, by default 2000. */
  readonly budget?: number;
  /** Add the cost of every mode, and call no model. */
  readonly compare?: boolean;
}

export interface ExplainResult extends Explanation {
  /** Absent with no model, and for `promptOnly` or `compare`. */
  readonly answer?: Answer;
}

/** A symbol or a range of lines with the callees that matter to it, each with its reason. */
export const explainFlow: Flow<ExplainInput, ExplainResult> = {
  input: z.strictObject({
    target: nameInput,
    mode: z.enum(MODES).optional(),
    profile: z.enum(PROFILES).optional(),
    budget: budgetInput,
    compare: z.boolean().optional(),
    ...modelInputShape,
  }),
  async perform(input, host) {
    const explanation = await host.withSession((session) => explanationIn(session, input));
    const answer = input.compare ? undefined : await answerWith(host, input, explanation.prompt, explanation.sources);
    return answer ? { ...explanation, answer } : explanation;
  },
};

/** All but the answer. */
export async function explanationIn(session: Session, input: ExplainInput): Promise<Explanation> {
  const { graph, quoter, store, settings } = session;
  const { mode = "bodies", profile = "improved" } = input;
  const policy = { mode, profile, budget: input.budget ?? (profile === "paper" ? PAPER_BUDGET : settings.budget) };
  const surveyed = await survey(session, await selectionOf(session, input.target));
  const { findings } = await cachedFindings(session);
  const materials = { graph, quoter, findings, fingerprints: new StoredFingerprints(store.db) };
  const explanation = await explain(materials, surveyed, policy);
  return input.compare ? { ...explanation, comparison: await compareModes(materials, surveyed, policy) } : explanation;
}

function selectionOf(session: Session, target: string): Promise<SelectedCode> {
  const { nodes, lines, folder } = targetIn(session, target);
  if (folder !== undefined) throw new PortolanError(`"${target}" is a folder; \`overview\` maps one`);
  const meansLines = /:\d+-\d+$/.test(target) || nodes[0].kind === "file";
  return select(session, nodes, meansLines ? lines : undefined);
}
