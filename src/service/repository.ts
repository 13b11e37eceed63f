/** The library's face: one method for each operation, with the same inputs and results as `--json`. */
import { resolve } from "node:path";
import { type AskInput, type AskResult, askFlow } from "../features/ask/operation.ts";
import type { BatchesResult } from "../features/batches/batches.ts";
import { type BatchesInput, batchesOperation } from "../features/batches/operation.ts";
import {
  type ExplainCloneInput,
  type ExplainCloneResult,
  explainCloneFlow,
} from "../features/clones/explain-operation.ts";
import {
  type CloneComparisonInput,
  type ClonesInput,
  cloneComparisonOperation,
  clonesOperation,
} from "../features/clones/operations.ts";
import type { CloneComparison, ClonesResult } from "../features/clones/result.ts";
import { type CompleteInput, type CompleteResult, completeFlow } from "../features/complete/operation.ts";
import { contextOperation } from "../features/context/operation.ts";
import { type ExplainInput, type ExplainResult, explainFlow } from "../features/explain/operation.ts";
import { type GenerateInput, type GenerateResult, generateFlow } from "../features/generate/operation.ts";
import { type ImpactInput, impactOperation } from "../features/impact/operation.ts";
import type { ImpactResult } from "../features/impact/result.ts";
import type { CallsResult } from "../features/navigate/calls.ts";
import type { CyclesResult } from "../features/navigate/cycles.ts";
import type { DependenciesResult } from "../features/navigate/dependencies.ts";
import type { ExportedGraph } from "../features/navigate/export.ts";
import { type ExportInput, exportOperation } from "../features/navigate/export-operation.ts";
import {
  calleesOperation,
  callersOperation,
  cyclesOperation,
  dependentsOperation,
  depsOperation,
  type FindInput,
  findOperation,
  type PathInput,
  pathOperation,
  type WalkInput,
} from "../features/navigate/operations.ts";
import type { PathResult } from "../features/navigate/path.ts";
import { type ShowInput, type ShowResult, showOperation } from "../features/navigate/show-operation.ts";
import { type OverviewInput, overviewOperation } from "../features/overview/operation.ts";
import type { OverviewResult } from "../features/overview/overview.ts";
import {
  type IndexInput,
  type IndexResult,
  indexOperation,
  type StatusResult,
  statusOperation,
} from "../features/status/operations.ts";
import { type VulnsInput, vulnsFlow } from "../features/vulns/operation.ts";
import type { VulnsResult } from "../features/vulns/result.ts";
import type { Controls } from "../indexing/progress.ts";
import type { ContextResult } from "../packing/result.ts";
import type { FindResult } from "../query/find.ts";
import type { ContextInput } from "../retrieval/request.ts";
import { findRoot, realFolder } from "../scan/work-tree.ts";
import type { FlowControls, Runnable } from "../session/operation.ts";
import { defaultCacheFolder } from "../store/location.ts";
import { type BuildMethods, buildMethods } from "./build-methods.ts";
import { Runner } from "./runner.ts";

export interface OpenOptions {
  /** Where indexes are kept. By default `PORTOLAN_CACHE_DIR`, else the user's cache folder. */
  readonly cacheFolder?: string;
}

type NoInput = Record<string, never>;

/** Every method brings the index up to date first. Bad input is rejected with a `PortolanError`. */
export interface Repository extends BuildMethods {
  readonly root: string;
  context(input: ContextInput, controls?: Controls): Promise<ContextResult>;
  overview(input?: OverviewInput, controls?: Controls): Promise<OverviewResult>;
  impact(input: ImpactInput, controls?: Controls): Promise<ImpactResult>;
  batches(input?: BatchesInput, controls?: Controls): Promise<BatchesResult>;
  clones(input?: ClonesInput, controls?: Controls): Promise<ClonesResult>;
  showClone(input: CloneComparisonInput, controls?: Controls): Promise<CloneComparison>;
  explainClone(input: ExplainCloneInput, controls?: FlowControls): Promise<ExplainCloneResult>;
  vulns(input?: VulnsInput, controls?: FlowControls): Promise<VulnsResult>;
  ask(input: AskInput, controls?: FlowControls): Promise<AskResult>;
  complete(input: CompleteInput, controls?: FlowControls): Promise<CompleteResult>;
  explain(input: ExplainInput, controls?: FlowControls): Promise<ExplainResult>;
  generate(input: GenerateInput, controls?: FlowControls): Promise<GenerateResult>;
  find(input: FindInput, controls?: Controls): Promise<FindResult>;
  show(input: ShowInput, controls?: Controls): Promise<ShowResult>;
  callers(input: WalkInput, controls?: Controls): Promise<CallsResult>;
  callees(input: WalkInput, controls?: Controls): Promise<CallsResult>;
  deps(input: WalkInput, controls?: Controls): Promise<DependenciesResult>;
  dependents(input: WalkInput, controls?: Controls): Promise<DependenciesResult>;
  path(input: PathInput, controls?: Controls): Promise<PathResult>;
  cycles(input?: NoInput, controls?: Controls): Promise<CyclesResult>;
  index(input?: IndexInput, controls?: Controls): Promise<IndexResult>;
  status(input?: NoInput, controls?: Controls): Promise<StatusResult>;
  export(input?: ExportInput, controls?: Controls): Promise<ExportedGraph>;
  /** Waits for operations under way, then lets go of the index. */
  close(): Promise<void>;
}

/** Without a folder, the root is the git work tree around the current folder, else that folder. */
export async function openRepository(folder?: string, { cacheFolder }: OpenOptions = {}): Promise<Repository> {
  const root = folder === undefined ? findRoot(".") : realFolder(folder);
  const runner = new Runner(root, cacheFolder === undefined ? defaultCacheFolder() : resolve(cacheFolder));
  const method =
    <Input, Result>(operation: Runnable<Input, Result>) =>
    (input?: Input, { signal, onProgress, onSources, onText, onNotice }: FlowControls = {}): Promise<Result> =>
      runner.run(operation, input ?? {}, { signal, onProgress, onSources, onText, onNotice });
  return {
    root,
    context: method(contextOperation),
    overview: method(overviewOperation),
    ...buildMethods(method),
    impact: method(impactOperation),
    batches: method(batchesOperation),
    clones: method(clonesOperation),
    showClone: method(cloneComparisonOperation),
    explainClone: method(explainCloneFlow),
    vulns: method(vulnsFlow),
    ask: method(askFlow),
    complete: method(completeFlow),
    explain: method(explainFlow),
    generate: method(generateFlow),
    find: method(findOperation),
    show: method(showOperation),
    callers: method(callersOperation),
    callees: method(calleesOperation),
    deps: method(depsOperation),
    dependents: method(dependentsOperation),
    path: method(pathOperation),
    cycles: method(cyclesOperation),
    index: method(indexOperation),
    status: method(statusOperation),
    export: method(exportOperation),
    close: () => runner.close(),
  };
}
