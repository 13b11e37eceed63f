import type { Rules } from "../../wiring/rules.ts";
import { JOB_RULES } from "./jobs.ts";
import { MAPPER_RULES } from "./mapper.ts";
import { linkByConvention, RENDER_RULES } from "./renders.ts";
import { REQUEST_RULES } from "./requests.ts";
import { SPEC_RULES } from "./specs.ts";

export const rules: Rules = {
  calls: { ...MAPPER_RULES, ...REQUEST_RULES, ...SPEC_RULES, ...JOB_RULES, ...RENDER_RULES },
  onType: linkByConvention,
};
