import { onTestFinished } from "vitest";
import { cachedFindings, vulnsFlow } from "../../../src/features/vulns/operation.ts";
import { Runner } from "../../../src/service/runner.ts";
import { folder } from "../../scan/folder.ts";
import { filesOf } from "../../support/chart.ts";
import { osvDatabase } from "../../support/osv-server.ts";

const cachedOperation = { name: "cached", input: vulnsFlow.input, run: (_, session) => cachedFindings(session) };

export function checkout(fixture) {
  const root = folder(typeof fixture === "string" ? Object.fromEntries(filesOf(fixture)) : fixture);
  const cache = folder();
  const runner = new Runner(root, cache);
  onTestFinished(() => runner.close());
  return {
    root,
    cache,
    vulns: (input, controls) => runner.run(vulnsFlow, input, controls),
    run: (flow, input) => runner.run(flow, input),
    cached: (controls) => runner.run(cachedOperation, {}, controls),
  };
}

export function scan(fixture, records, input = {}) {
  return checkout(fixture).vulns({ db: osvDatabase(records), ...input });
}

/** An npm project that has these exact versions. */
export function pinned(dependencies) {
  return { "package.json": JSON.stringify({ name: "app", dependencies }, undefined, 2) };
}

export function idsOf({ findings }) {
  return findings.map(({ id }) => id);
}

export function reasonsOf({ unknown }) {
  return unknown.map((each) => `${each.package ?? each.path}: ${each.reason}`);
}
