/** All that the language server asks of its thread. */
import * as z from "zod";
import { cloneProblems } from "../features/clones/problems.ts";
import { suggest } from "../features/complete/suggest.ts";
import { explainFlow } from "../features/explain/operation.ts";
import { testsReaching } from "../features/impact/tests-reaching.ts";
import { functionsIn } from "../features/navigate/caller-counts.ts";
import {
  callablesAt,
  incomingCalls,
  outgoingCalls,
  relatedTypes,
  symbolsLike,
  typesAt,
} from "../features/navigate/hierarchies.ts";
import { vulnsFlow } from "../features/vulns/operation.ts";
import { advisoryProblems } from "../features/vulns/problems.ts";
import type { Operation } from "../session/operation.ts";
import type { Problem } from "../session/places.ts";

const problemsInput = z.object({ paths: z.array(z.string()), clones: z.boolean(), advisories: z.boolean() });

/** The clones and known advisories that touch some files. */
const problemsIn: Operation<z.infer<typeof problemsInput>, Problem[]> = {
  input: problemsInput,
  run: async ({ paths, clones, advisories }, session) => [
    ...(clones ? await cloneProblems(paths, session) : []),
    ...(advisories ? await advisoryProblems(paths, session) : []),
  ],
};

export const OPERATIONS = {
  callablesAt,
  typesAt,
  incomingCalls,
  outgoingCalls,
  relatedTypes,
  symbolsLike,
  functionsIn,
  testsReaching,
  problemsIn,
  suggest,
  explain: explainFlow,
  vulns: vulnsFlow,
};
