/**
 * The operations behind the tabs of the side panel, other than its details and source.
 *
 * Invariant: the page never chooses a model, a URL or a database, and only `explain`, `ask` and `vulns` send anything.
 */
import * as z from "zod";
import { unique } from "../base/collections.ts";
import { askFlow } from "../features/ask/operation.ts";
import { buildMapOf } from "../features/build/build-map.ts";
import { caveatsOf } from "../features/build/summary.ts";
import { clonesOperation, followedCloneOperation } from "../features/clones/operations.ts";
import { explainFlow } from "../features/explain/operation.ts";
import { scriptedImpactOperation } from "../features/explorer/impact-operation.ts";
import { VIEWS, type View } from "../features/explorer/model.ts";
import { diffOperation } from "../features/impact/diff.ts";
import { describeWarnings } from "../features/status/index-summary.ts";
import { cachedFindings, vulnsFlow } from "../features/vulns/operation.ts";
import type { VulnsResult } from "../features/vulns/result.ts";
import { warningCaveats } from "../report/caveats.ts";
import { type Caveat, caveatsIn } from "../report/text.ts";
import type { ModelInput } from "../session/model.ts";
import { type Flow, type Operation, warningsOf } from "../session/operation.ts";

export interface KnownAdvisories {
  /** Absent until the first look-up. */
  readonly known?: VulnsResult;
  /** The host that a look-up would ask. */
  readonly service: string;
}

/** What the last look-up of advisories says of the repository as it is now. */
const knownAdvisoriesOperation: Operation<Record<string, never>, KnownAdvisories> = {
  input: z.strictObject({}),
  async run(_, session) {
    const cached = await cachedFindings(session);
    return { known: cached.lookedUp ? cached : undefined, service: new URL(session.settings.osvUrl).host };
  },
};

/** What the command line warns of with any answer, and in the build view with any answer about the build. */
const warningsOperation: Operation<{ readonly view: View }, Caveat[]> = {
  input: z.strictObject({ view: z.enum(VIEWS) }),
  async run({ view }, session) {
    const { problems = [], partial = [] } = view === "build" ? caveatsOf(await buildMapOf(session)) : {};
    return caveatsIn(warningCaveats(unique([...describeWarnings(await warningsOf(session)), ...problems, ...partial])));
  },
};

const explain = narrowed(explainFlow, ["target", "mode", "budget"]);
const ask = narrowed(askFlow, ["question", "turns", "budget"]);

export const PANEL_OPERATIONS = {
  explain,
  explainPrompt: withoutModel(explain),
  ask,
  askPrompt: withoutModel(ask),
  clones: clonesOperation,
  showClone: followedCloneOperation,
  knownAdvisories: knownAdvisoriesOperation,
  vulns: narrowed(vulnsFlow, []),
  warnings: warningsOperation,
  impact: scriptedImpactOperation,
  diff: diffOperation,
};

/** Refuses every field but those named, so that an option which the flow gains later is closed to the page too. */
function narrowed<Input, Result>(flow: Flow<Input, Result>, fields: readonly (keyof Input)[]): Flow<Input, Result> {
  const allowed: z.ZodType = z.strictObject(Object.fromEntries(fields.map((name) => [name, z.unknown().optional()])));
  return { ...flow, input: allowed.pipe(flow.input) };
}

function withoutModel<Input extends ModelInput, Result>(flow: Flow<Input, Result>): Flow<Input, Result> {
  return { ...flow, perform: (input, host) => flow.perform({ ...input, promptOnly: true }, host) };
}
