/** The library's methods for the build map: `rig`, and `build.list` for `portolan build list` and so on. */

import { type ToolInput, withTools } from "../features/build/build-map.ts";
import { type BuildDiffInput, type BuildDiffResult, diffOperation } from "../features/build/diff-operation.ts";
import type { BuildList, FilteredList } from "../features/build/list.ts";
import type {
  BuildListInput,
  BuildNodeInput,
  BuildValidateInput,
  BuildValidation,
  BuildWalkInput,
  ShownNodeOrPackage,
} from "../features/build/operations.ts";
import * as build from "../features/build/operations.ts";
import type { BuildDependencies, BuildDependents } from "../features/build/relations.ts";
import type { RigDocument } from "../features/build/rig-document.ts";
import { type RigInput, rigOperation } from "../features/build/rig-operation.ts";
import type { BuildComplexity, BuildEdges, BuildOrder } from "../features/build/structure.ts";
import type { BuildSummary, Caveats } from "../features/build/summary.ts";
import type { Controls } from "../indexing/progress.ts";
import type { Operation } from "../session/operation.ts";

export interface BuildMethods {
  rig(input?: RigInput & ToolInput, controls?: Controls): Promise<RigDocument>;
  readonly build: BuildQuestions;
}

export interface BuildQuestions {
  summary(input?: ToolInput, controls?: Controls): Promise<BuildSummary & Caveats>;
  list(input?: BuildListInput & ToolInput, controls?: Controls): Promise<FilteredList & Caveats>;
  show(input: BuildNodeInput & ToolInput, controls?: Controls): Promise<ShownNodeOrPackage & Caveats>;
  deps(input: BuildWalkInput & ToolInput, controls?: Controls): Promise<BuildDependencies & Caveats>;
  dependents(input: BuildWalkInput & ToolInput, controls?: Controls): Promise<BuildDependents & Caveats>;
  roots(input?: ToolInput, controls?: Controls): Promise<BuildList & Caveats>;
  leaves(input?: ToolInput, controls?: Controls): Promise<BuildList & Caveats>;
  order(input?: Partial<BuildNodeInput> & ToolInput, controls?: Controls): Promise<BuildOrder & Caveats>;
  chain(input?: ToolInput, controls?: Controls): Promise<BuildEdges & Caveats>;
  crossLanguage(input?: ToolInput, controls?: Controls): Promise<BuildEdges & Caveats>;
  complexity(input?: ToolInput, controls?: Controls): Promise<BuildComplexity & Caveats>;
  validate(input?: BuildValidateInput & ToolInput, controls?: Controls): Promise<BuildValidation>;
  diff(input: BuildDiffInput, controls?: Controls): Promise<BuildDiffResult>;
}

type Binder = <Input, Result>(
  operation: Operation<Input, Result>,
) => (input?: Input, controls?: Controls) => Promise<Result>;

export function buildMethods(method: Binder): BuildMethods {
  return {
    rig: method(withTools(rigOperation)),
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
  };
}
