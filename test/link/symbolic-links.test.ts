import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { write } from "../scan/folder.ts";
import { project } from "../support/portolan.ts";

function edgesOf({ text }) {
  const { edges } = JSON.parse(text("export", "--format", "json"));
  return edges.flatMap(({ kind, from, to }) => (kind === "contains" ? [] : `${kind} ${from} -> ${to}`)).sort();
}

test("an import through a link leads to the real file", () => {
  const linked = project({
    "shared/rope.ts": "export function tie() {}",
    "shared/knot.py": "def tie(): pass",
    "app/common": { link: "../shared" },
    "app/cord.ts": { link: "../shared/rope.ts" },
    "app/loop": { link: "loop" },
    "app/a.ts": 'import { tie } from "./common/rope"; import "./loop/x"; tie();',
    "app/b.ts": 'import "./cord";',
    "app/c.py": "from common.knot import tie",
  });
  expect(edgesOf(linked)).toEqual([
    "calls app/a.ts -> shared/rope.ts#tie",
    "imports app/a.ts -> shared/rope.ts",
    "imports app/b.ts -> shared/rope.ts",
    "imports app/c.py -> shared/knot.py",
  ]);
});

test("a link that is made or turned elsewhere changes the edges through it", () => {
  const linked = project({ "one/rope.ts": "", "two/rope.ts": "", "main.ts": 'import "./current/rope";' });
  expect(edgesOf(linked)).toEqual([]);
  for (const link of ["one", "two"]) {
    rmSync(join(linked.root, "current"), { force: true });
    write(linked.root, { current: { link } });
    expect(edgesOf(linked)).toEqual([`imports main.ts -> ${link}/rope.ts`]);
  }
});
