import { expect, test } from "vitest";
import { CodeView } from "../../../src/features/impact/source.ts";
import { asStep, usersOf } from "../../../src/features/impact/use.ts";
import { Users } from "../../../src/features/impact/users.ts";
import { chart } from "../../support/chart.ts";

test.each([3, 100])("each file of a package of %i is loaded by its importers and the rest of it", async (count) => {
  const paths = (folder) => Array.from({ length: count }, (_, at) => `${folder}/f${at}.go`).sort();
  const files = new Map([
    ["go.mod", "module x"],
    ["api/inner/apart.go", "package inner"],
    ...paths("api").map((path) => [path, "package api"]),
    ...paths("use").map((path) => [path, 'package use\nimport _ "x/api"']),
  ]);
  const users = new Users(new CodeView(await chart(files)));
  for (const loaded of ["api/f0.go", "api/f1.go"]) {
    const steps = users.of(loaded).flatMap((usage) => usersOf(usage).map((user) => asStep(user, usage)));
    expect(steps.filter(({ from }) => from !== loaded).map(({ from, to, evidence }) => [from, to, evidence])).toEqual([
      ...paths("use").map((path) => [path, loaded, { path, line: 2 }]),
      ...paths("api").flatMap((path) => (path === loaded ? [] : [[path, loaded, { path: loaded, line: 1 }]])),
    ]);
  }
  const lists = new Set(paths("api").flatMap((path) => users.of(path).map((usage) => usage.users ?? usage)));
  expect(lists.size).toBe(count === 100 ? 2 : count * (2 * count - 1));
});
