/** The library's methods for the build map. */
import type { Controls } from "../indexing/progress.ts";
import type { RigDocument } from "../navigate/build/rig-document.ts";
import { type ToolInput, withTools } from "./build-map.ts";
import type { Operation } from "./operation.ts";
import { type RigInput, rigOperation } from "./rig.ts";

export interface BuildMethods {
  rig(input?: RigInput & ToolInput, controls?: Controls): Promise<RigDocument>;
}

type Binder = <Input, Result>(
  operation: Operation<Input, Result>,
) => (input?: Input, controls?: Controls) => Promise<Result>;

export function buildMethods(method: Binder): BuildMethods {
  return { rig: method(withTools(rigOperation)) };
}
