/** Classes that add endpoints through an interface, which the application finds by reflection and calls in a loop. */
import type { Declaration } from "../../syntax/facts/facts.ts";
import { isConcrete, methodsOf } from "../wiring/classes.ts";
import type { CallRule, Run } from "../wiring/rules.ts";
import { isRouter, ROUTES, served } from "./endpoints.ts";

export const CARTER_MODULE = "Carter.ICarterModule";

/** The interface stands for all its modules, as a router between the application's and theirs. */
export const MODULE_RULES: Readonly<Record<string, CallRule>> = {
  "*.{Map,{Map,Add,Register,Define,Configure}{Endpoint,Route}{,s}}"(call, run) {
    const method = call.callee.declaration;
    if (method?.abstract && method.parent && isRouter(call.arg(0)))
      run.mount(call.arg(0), run.instanceOf(method.parent));
  },
};

export function routeModule(type: Declaration, run: Run): void {
  if (!isConcrete(type) || !type.supertypes?.length) return;
  const isCarter = run.supertypesOf(type).some(({ name }) => name === CARTER_MODULE);
  for (const [method, ...overridden] of methodsOf(type, run)) {
    if (isCarter && method.name === "AddRoutes") run.invoke(run.valueOf(method), [served(ROUTES, run)]);
    const contract = overridden.findLast(({ abstract }) => abstract)?.parent;
    const typed = contract && method.parameters?.length === 1 ? run.parametersOf(method)[0]?.typed : undefined;
    if (!contract || !typed || !isRouter(typed)) continue;
    const router = run.make(typed.name);
    run.mount(run.instanceOf(contract), router);
    run.invoke(run.valueOf(method), [router]);
  }
}
