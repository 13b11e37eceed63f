/** The `typescript-axios` and `typescript-fetch` clients of OpenAPI Generator, and that of swagger-typescript-api. */
import { hasBanner } from "../wiring/requests.ts";
import type { Rules } from "../wiring/rules.ts";
import { UNKNOWN } from "../wiring/value.ts";
import { BANNERS } from "./banners.ts";

export const rules: Rules = {
  calls: {
    "*.request"(call, run) {
      if (!call.hasReceiver || !hasBanner(run, BANNERS)) return;
      const options = call.arg(0);
      if (!options.field("path").isGiven) return;
      run.request(options.field("method"), `{?}${options.field("path").text}`);
      return UNKNOWN;
    },
    "*.toPathString": (call, run) => (hasBanner(run, BANNERS) ? call.arg(0) : undefined),
  },
  // For axios, one function makes the address of each operation, and another that is picked at run time sends it.
  onType(type, run) {
    const creator = run.declarationsIn(run.path).find(({ name }) => name === `${type.name}AxiosParamCreator`);
    if (!creator || !hasBanner(run, BANNERS)) return;
    const methods = run.membersOf(type);
    for (const { name, value } of run.invoke(run.valueOf(creator), [UNKNOWN]).entries()) {
      const made = run.invoke(
        value,
        run.parametersOf(value).map(() => UNKNOWN),
      );
      const url = made.field("url").text.replace(/^https:\/\/example\.com|^\{\?DUMMY_BASE_URL\}/, "");
      const from = methods.find((method) => method.name === name);
      if (from) run.request(made.field("options").field("method"), `{?}${url}`, { from, site: run.siteOf(from) });
    }
  },
};
