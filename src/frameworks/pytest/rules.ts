/** Gives a test the values of its fixtures, so that clients and addresses can be followed out of them. */
import { foldersAbove, pathIn } from "../../base/paths.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import { clientCalls } from "../python-http/clients.ts";
import type { Rules, Run } from "../wiring/rules.ts";
import { UNKNOWN, Value } from "../wiring/value.ts";

/** Those of pytest-django and pytest-flask. */
const PLUGIN_CLIENTS = ["client", "admin_client", "async_client"];

export const rules: Rules = {
  calls: clientCalls("pytest.client"),
  argumentOf: (name, callable, run) =>
    callable.name.startsWith("test") || callable.fixture ? fixtureValue(name, [callable], run) : undefined,
};

/** `askers` are the test and the fixtures on the way here. One that asks for its own name extends the one further out. */
function fixtureValue(name: string, askers: readonly Declaration[], run: Run): Value | undefined {
  const type = askers[0]?.parent?.kind === "class" ? askers[0].parent : undefined;
  const isSought = (each: Declaration): boolean => each.fixture === name && !askers.includes(each);
  const files = [run.path, ...foldersAbove(run.path).map((folder) => pathIn(folder, "conftest.py"))];
  const imported = (): Declaration[] => [run.member(run.moduleAt(run.path), name).declaration ?? []].flat();
  const fixture =
    (type && run.membersOf(type).find(isSought)) ??
    files.flatMap((file) => run.declarationsIn(file)).find((each) => each.parent?.kind === "file" && isSought(each)) ??
    imported().find(isSought);
  if (!fixture) return PLUGIN_CLIENTS.includes(name) ? run.make("pytest.client") : undefined;
  const args = (fixture.parameters ?? []).map(
    (each) => new Value(() => fixtureValue(each.name, [...askers, fixture], run) ?? UNKNOWN, { isCheap: () => false }),
  );
  return run.invoke(run.valueOf(fixture), args);
}
