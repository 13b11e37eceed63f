/** The library's face: one method for each operation, with the same inputs and results as `--json`. */
import { resolve } from "node:path";
import { askFlow } from "../features/ask/operation.ts";
import { batchesOperation } from "../features/batches/operation.ts";
import { withTools } from "../features/build/build-map.ts";
import { diffOperation } from "../features/build/diff-operation.ts";
import * as build from "../features/build/operations.ts";
import { rigOperation } from "../features/build/rig-operation.ts";
import { explainCloneFlow } from "../features/clones/explain-operation.ts";
import { cloneComparisonOperation, clonesOperation } from "../features/clones/operations.ts";
import { completeFlow } from "../features/complete/operation.ts";
import { contextOperation } from "../features/context/operation.ts";
import { explainFlow } from "../features/explain/operation.ts";
import { generateFlow } from "../features/generate/operation.ts";
import { impactOperation } from "../features/impact/operation.ts";
import { exportOperation } from "../features/navigate/export-operation.ts";
import * as navigate from "../features/navigate/operations.ts";
import { searchOperation } from "../features/navigate/search.ts";
import { showOperation } from "../features/navigate/show-operation.ts";
import { exportCsvOperation } from "../features/navigate/tables/operation.ts";
import { overviewOperation } from "../features/overview/operation.ts";
import { routesOperation } from "../features/routes/operation.ts";
import { indexOperation, statusOperation } from "../features/status/operations.ts";
import { unusedOperation } from "../features/unused/operation.ts";
import { vulnsFlowWithTools } from "../features/vulns/operation.ts";
import type { Controls } from "../indexing/progress.ts";
import { findRoot, realFolder } from "../scan/work-tree.ts";
import type { FlowControls, Operation, Runnable } from "../session/operation.ts";
import { defaultCacheFolder } from "../store/location.ts";
import { Runner } from "./runner.ts";

export interface OpenOptions {
  /** Where indexes are kept. By default `PORTOLAN_CACHE_DIR`, else the user's cache folder. */
  readonly cacheFolder?: string;
}

/** Every method brings the index up to date first. Bad input is rejected with a `PortolanError`. */
export type Repository = Awaited<ReturnType<typeof openRepository>>;

/** The input may be left out when none of its fields is required. */
export type Method<Input, Result, Options = Controls> =
  Record<never, never> extends Input
    ? (input?: Input, controls?: Options) => Promise<Result>
    : (input: Input, controls?: Options) => Promise<Result>;

/** Without a folder, the root is the git work tree around the current folder, else that folder. */
export async function openRepository(folder?: string, { cacheFolder }: OpenOptions = {}) {
  const root = folder === undefined ? findRoot(".") : realFolder(folder);
  const runner = new Runner(root, cacheFolder === undefined ? defaultCacheFolder() : resolve(cacheFolder));
  const flow =
    <Input, Result>(operation: Runnable<Input, Result>): Method<Input, Result, FlowControls> =>
    (input?: Input, { signal, onProgress, onSources, onText, onNotice }: FlowControls = {}) =>
      runner.run(operation, input ?? {}, { signal, onProgress, onSources, onText, onNotice });
  // The same, but its type offers no callbacks for a model's answer.
  const method: <Input, Result>(operation: Operation<Input, Result>) => Method<Input, Result> = flow;
  return {
    root,
    context: method(contextOperation),
    overview: method(overviewOperation),
    rig: method(withTools(rigOperation)),
    impact: method(impactOperation),
    batches: method(batchesOperation),
    clones: method(clonesOperation),
    showClone: method(cloneComparisonOperation),
    explainClone: flow(explainCloneFlow),
    unused: method(unusedOperation),
    vulns: flow(vulnsFlowWithTools),
    ask: flow(askFlow),
    complete: flow(completeFlow),
    explain: flow(explainFlow),
    generate: flow(generateFlow),
    routes: method(routesOperation),
    find: method(navigate.findOperation),
    search: method(searchOperation),
    show: method(showOperation),
    callers: method(navigate.callersOperation),
    callees: method(navigate.calleesOperation),
    deps: method(navigate.depsOperation),
    dependents: method(navigate.dependentsOperation),
    path: method(navigate.pathOperation),
    cycles: method(navigate.cyclesOperation),
    index: method(indexOperation),
    status: method(statusOperation),
    export: method(exportOperation),
    exportCsv: method(exportCsvOperation),
    build: {
      summary: method(withTools(build.summaryOperation)),
      list: method(withTools(build.listOperation)),
      show: method(withTools(build.showOperation)),
      deps: method(withTools(build.depsOperation)),
      dependents: method(withTools(build.dependentsOperation)),
      roots: method(withTools(build.rootsOperation)),
      leaves: method(withTools(build.leavesOperation)),
      order: method(withTools(build.orderOperation)),
      chain: method(withTools(build.chainOperation)),
      crossLanguage: method(withTools(build.crossLanguageOperation)),
      complexity: method(withTools(build.complexityOperation)),
      validate: method(withTools(build.validateOperation)),
      diff: method(diffOperation),
    },
    /** Waits for operations under way, then lets go of the index. */
    close: () => runner.close(),
  };
}
