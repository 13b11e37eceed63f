import { cachedFindings, vulnsFlow } from "../../features/vulns/operation.ts";
import { narrowedTo, vulnsReport } from "../../features/vulns/report.ts";
import { renderForAgent } from "../../report/budget.ts";
import { remark } from "../../report/model.ts";
import type { Flow } from "../../session/operation.ts";
import { type Arguments, CATALOGUE } from "../catalogue.ts";

const NEVER_LOOKED_UP =
  "No advisories have been looked up for this repository, so nothing is known either way. " +
  "vulns {lookUp: true} sends the names and versions of its dependencies to the OSV service.";

/** The service is the one in the user's settings: a call cannot name another. */
export const vulnsTool: Flow<Arguments<"vulns">, string> = {
  input: CATALOGUE.vulns.input,
  async perform({ lookUp, package: name = "", budget }, host) {
    const result = lookUp ? await vulnsFlow.perform({}, host) : await host.withSession(cachedFindings);
    const scope = { ...remark(name && `Only packages with "${name}" in their name.`), leads: true };
    const report = "source" in result ? [scope, ...vulnsReport(narrowedTo(name, result))] : [remark(NEVER_LOOKED_UP)];
    return renderForAgent(report, budget ?? host.settings.budget);
  },
};
