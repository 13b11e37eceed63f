/** Spring MVC and WebFlux: annotated controllers, with the mappings that they inherit. */
import type { Declaration } from "../../syntax/facts/facts.ts";
import { hierarchyOf, isConcrete, methodsOf, reportGeneratedApi } from "../wiring/classes.ts";
import type { Rules, Run } from "../wiring/rules.ts";
import { annotationsOn, BIND, combined, MAPPING_NAMES, mappingOf } from "./annotations.ts";
import { FUNCTIONAL_RULES } from "./functional.ts";
import { GUARD_NAMES, guardsOf } from "./guards.ts";
import { contextPathOf } from "./settings.ts";
import { renderResultOf, VIEW_RULES } from "./views.ts";

const REST_CONTROLLER = `${BIND}.RestController`;
const CONTROLLERS = [REST_CONTROLLER, "org.springframework.stereotype.Controller"];
const WITHOUT_VIEW = [REST_CONTROLLER, `${BIND}.ResponseBody`];

export const rules: Rules = {
  names: [...CONTROLLERS, ...WITHOUT_VIEW, ...MAPPING_NAMES, ...GUARD_NAMES],
  calls: { ...FUNCTIONAL_RULES, ...VIEW_RULES },
  onType(type, run) {
    if (run.isTest || !isConcrete(type) || run.annotationsOf(type).length === 0) return;
    const types = hierarchyOf(type, run);
    if (!isMarked(types, CONTROLLERS, run)) return;
    reportGeneratedApi(type, run);
    const router = run.make("controller");
    run.serve(router);
    run.prefix(router, contextPathOf(run));
    const outer = mappingOf(types, run);
    for (const overrides of methodsOf(type, run)) {
      const own = mappingOf(overrides, run);
      if (!own) continue;
      const [handler] = overrides;
      const { methods, paths, site } = combined(outer, own);
      const marked = [...overrides, ...types];
      run.route(router, { methods, path: paths, handler, guards: guardsOf(marked, run), site });
      if (!isMarked(marked, WITHOUT_VIEW, run)) renderResultOf(handler, run);
    }
  },
};

function isMarked(declarations: readonly Declaration[], names: readonly string[], run: Run): boolean {
  return declarations.some((each) => annotationsOn(each, run).some(({ name }) => names.includes(name)));
}
