/** Questions whose need for links is easily overlooked. Each is asked of an index in which no file is linked. */
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test, vi } from "vitest";
import { folder } from "../scan/folder.ts";
import { chart } from "../support/chart.ts";
import { project } from "../support/portolan.ts";

/** It holds no linker either, as in a new process. */
async function unlinked(fixture) {
  const { open } = project(fixture);
  const first = await open();
  await first.find({ query: "anything" });
  await first.close();
  return open();
}

test("a build's reader may need links", async () => {
  const repository = await unlinked(`
//- package.json
{ "name": "yard", "devDependencies": { "vitest": "1" } }
//- winch.js
export const wind = 1;
//- winch.test.js
import "vitest";
import "./winch.js";
`);
  const first = await repository.build.list();
  expect(first.nodes.map(({ name }) => name)).toEqual(["yard"]);
  await repository.index();
  expect(first).toEqual(await repository.build.list());
});

test.skipIf(process.platform === "win32")("a build tool runs once, though a later reader needs links", async () => {
  const tools = folder({ cmake: '#!/bin/sh\necho run >> "$0.log"\nexit 1\n' });
  chmodSync(join(tools, "cmake"), 0o755);
  vi.stubEnv("PATH", tools + delimiter + process.env.PATH);
  const repository = await unlinked(`
//- CMakeLists.txt
project(yard)
//- pom.xml
<project><groupId>yard</groupId><artifactId>yard</artifactId><version>1</version></project>
//- src/test/java/RopeTest.java
public class RopeTest extends Base {}
//- src/test/java/Base.java
public abstract class Base { @org.junit.Test public void holds() {} }
`);
  await repository.build.list({ configure: true });
  expect(readFileSync(join(tools, "cmake.log"), "utf8")).toBe("run\n");
});

test("a method may override what only stands for a node", async () => {
  // `chart` checks that a question about each edge would have linked its file.
  const { edges } = await chart(`
//- winch.rb
class Winch
  def wind; end
  alias hoist wind
end
//- capstan.rb
class Capstan < Winch
  def hoist; end
end
//- Rope.kt
open class Rope { open val length: Int = 1 }
//- Hawser.java
public class Hawser extends Rope { public int getLength() { return 2; } }
`);
  expect(edges("overrides")).toEqual([
    "Hawser.java#Hawser.getLength() -> Rope.kt#Rope.length",
    "capstan.rb#Capstan.hoist -> winch.rb#Winch.wind",
  ]);
});

test("a function that is declared for a library may be called without its name", async () => {
  const repository = await unlinked(`
//- node.d.ts
declare module "fs" { export function readFile(): void; }
//- gear.ts
import { readFile } from "fs";
export const gear = () => readFile;
//- dock.ts
import { gear } from "./gear";
gear()();
`);
  const ask = () => repository.callers({ target: "readFile", possible: true });
  const first = await ask();
  expect(JSON.stringify(first)).toContain("dock.ts");
  await repository.index();
  expect(first).toEqual(await ask());
});
