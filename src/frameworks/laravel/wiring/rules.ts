import type { Rules } from "../../wiring/rules.ts";
import { DISPATCH_RULES, readListeners } from "./dispatch.ts";
import { HELPER_RULES } from "./helpers.ts";
import { MIDDLEWARE_RULES, readKernel } from "./middleware.ts";
import { REQUEST_RULES } from "./requests.ts";
import { RESOURCE_RULES } from "./resources.ts";
import { ROUTER_RULES } from "./router.ts";
import { VIEW_RULES } from "./views.ts";

export const rules: Rules = {
  calls: {
    ...ROUTER_RULES,
    ...RESOURCE_RULES,
    ...MIDDLEWARE_RULES,
    ...HELPER_RULES,
    ...REQUEST_RULES,
    ...DISPATCH_RULES,
    ...VIEW_RULES,
  },
  onType(type, run) {
    readKernel(type, run);
    readListeners(type, run);
  },
};
