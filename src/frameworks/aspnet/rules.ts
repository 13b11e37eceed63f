/** ASP.NET Core: controllers, minimal APIs and views. */
import type { Rules } from "../wiring/rules.ts";
import { ATTRIBUTE_NAMES, ATTRIBUTE_RULES, MVC } from "./attributes.ts";
import { routeController } from "./controllers.ts";
import { adjust } from "./conventions.ts";
import { ENDPOINT_RULES } from "./endpoints.ts";
import { CARTER_MODULE, MODULE_RULES, routeModule } from "./modules.ts";
import { renderView } from "./views.ts";

export const rules: Rules = {
  names: [...ATTRIBUTE_NAMES, CARTER_MODULE],
  calls: {
    ...ATTRIBUTE_RULES,
    ...ENDPOINT_RULES,
    ...MODULE_RULES,
    "*.{View,PartialView}": renderView,
    [`${MVC}.ApplicationModels.RouteTokenTransformerConvention`]: (_, run) =>
      run.gap("a transformer changes how the names of controllers and actions are spelt in paths"),
  },
  onType(type, run) {
    routeController(type, run);
    routeModule(type, run);
  },
  adjust,
};
