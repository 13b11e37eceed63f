import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { describe, expect, test } from "vitest";
import { calleesOf, callersOf } from "../../src/features/navigate/calls.ts";
import { toolsOf } from "../mcp/agent.ts";
import { chart, filesOf } from "../support/chart.ts";
import { project } from "../support/portolan.ts";

const encode = (encoding, text) =>
  Buffer.from((encoding.startsWith("windows") ? createSinglebyteEncoder : createMultibyteEncoder)(encoding)(text));
const chartIn = (encoding, fixture) =>
  chart(new Map([...filesOf(fixture)].map(([path, text]) => [path, encode(encoding, text)])));
const withoutPaths = (edges) => edges.map((edge) => edge.replace(/[\w./]+#(S\.)?|\(\)/g, ""));

/** In each language, a file of functions without parameters, given by their names and the code that they return. */
const LANGUAGES = {
  "S.java": (each) => `class S {\n${each((name, code) => `  Object ${name}() { return ${code}; }`)}\n}`,
  "S.cs": (each) => `class S {\n${each((name, code) => `  object ${name}() { return ${code}; }`)}\n}`,
  "s.kt": (each) => each((name, code) => `fun ${name}(): Any { return ${code} }`),
  "s.py": (each) => each((name, code) => `def ${name}():\n    return ${code}`),
  "s.rb": (each) => `class S\n${each((name, code) => `  def ${name}()\n    ${code}\n  end`)}\nend`,
  "s.php": (each) => `<?php\n${each((name, code) => `function ${name}() { return ${code}; }`)}`,
  "s.js": (each) => each((name, code) => `function ${name}() { return ${code}; }`),
  "s.ts": (each) => each((name, code) => `function ${name}() { return ${code}; }`),
  "s.go": (each) => `package s\n${each((name, code) => `func ${name}() any { return ${code} }`)}`,
  "s.rs": (each) => each((name, code) => `fn ${name}() -> i32 { return ${code}; }`),
  "s.c": (each) => each((name, code) => `int ${name}() { return ${code}; }`),
  "s.cpp": (each) => each((name, code) => `int ${name}() { return ${code}; }`),
};

/** Words with second bytes that look like `\`, `|`, `{`, `[` or `@`, or that happen to be valid UTF-8. */
const WORDS = {
  shift_jis: ["表", "ソ", "ポ", "ボ", "データ", "ァ"],
  gbk: ["乗", "亅", "目录", "录", "大小"],
  big5: ["功", "許", "會", "一"],
  "euc-kr": ["크기", "인사"],
  "windows-1251": ["размер", "привет"],
  "windows-1252": ["öß", "üß", "é"],
};

const sourceOf = (path, functions) =>
  `${LANGUAGES[path]((write) => functions.map(([name, code]) => write(name, code)).join("\n"))}\n`;
const inEveryEncoding = (path, functionsOf) =>
  Object.entries(WORDS).map(([encoding, words]) => [
    encoding,
    new Map([[path, encode(encoding, sourceOf(path, functionsOf(words)))]]),
  ]);

describe.each(Object.keys(LANGUAGES))("%s", (path) => {
  test("no name with damage in it binds, whole or in part", async () => {
    const functionsOf = (words) => [
      ["count", "1"],
      ["get", "2"],
      ["sound", "get()"],
      ...words.flatMap((word, at) => [
        [`use${at}`, `get${word}count()`],
        [`start${at}`, `${word}count()`],
        [`end${at}`, `get${word}()`],
      ]),
      ...words.flatMap((word) => [`get${word}count`, `${word}count`, `get${word}`].map((name) => [name, "3"])),
    ];
    for (const [encoding, files] of inEveryEncoding(path, functionsOf)) {
      const { edges, symbols, graph } = await chart(files);
      expect(withoutPaths([...edges("calls"), ...edges("references")]), encoding).toEqual(["sound -> get"]);
      expect(symbols().join(), encoding).not.toContain("\uA66E");
      expect(graph.damagedFiles(), encoding).toMatchObject([{ path, affectsGraph: true }]);
    }
  });

  test("strings and comments cost no call, and give none", async () => {
    const functionsOf = (words) => [
      ...words.flatMap((word, at) => [
        [`plain${at}`, `pair("${word}", "drop()")`],
        [`quoted${at}`, `pair("\\"${word}\\" drop()", "")`],
      ]),
      ["drop", "1"],
      ["last", "drop()"],
    ];
    for (const [encoding, files] of inEveryEncoding(path, functionsOf))
      expect(withoutPaths((await chart(files)).edges("calls")), encoding).toEqual(["last -> drop"]);
  });
});

test("damaged types, members, locals and packages are not taken for one another", async () => {
  const { edges, unresolved } = await chartIn(
    "windows-1252",
    `
//- a/Base.java
package größe;
class Base { void run() {} }
//- b/Other.java
package grüße;
import lib.Größe;
class Other extends Base {}
//- C.java
class Größe { void größe() {} }
class A { void größe() {} }
class B extends A { void grüße() {} Grüße field; }
//- locals.py
class A:
    def run(self): pass
def f(größe):
    grüße = A()
    größe.run()
//- locals.rb
class A
  def run; end
end
def f(größe)
  grüße = A.new
  größe.run
end
//- locals.php
<?php
class A { function run() {} }
function f($größe) { $grüße = new A(); $größe->run(); }
//- locals.ts
class A { run() {} }
function f(größe) { { const grüße = new A(); größe.run(); } }
//- go.mod
module m
//- m.go
package m
type I interface { Run(); Größe() }
type T struct{}
func (T) Run() {}
func (T) Grüße() {}
`,
  );
  expect(["inherits", "implements", "overrides", "field", "calls"].flatMap(edges)).toEqual([
    "C.java#B -> C.java#A",
    ...["php", "py", "rb", "ts"].map((type) => `locals.${type}#f -> locals.${type}#A`),
  ]);
  expect(unresolved("imports")).toEqual(["b/Other.java -> lib.Gr\uFFFD\uFFFDe"]);
});

test("markup and doc comments do not cut a name short, be it damaged or not", async () => {
  const script = "<script setup>function gr() {} function e() {} function größe() {}</script>";
  const fixture = `
//- A.vue
${script}<template><p @click="größe()" /></template>
//- B.svelte
${script}<p>{größe()}</p>
//- c.js
class Gr {}
/** @param {Größe} x */
function f(x) {}`;
  const usesIn = ({ edges }) => ["calls", "references"].flatMap(edges);
  expect(usesIn(await chartIn("windows-1252", fixture))).toEqual([]);
  expect(usesIn(await chart(fixture))).toEqual(["A.vue -> A.vue#größe", "B.svelte -> B.svelte#größe"]);
});

test("a damaged import path names no file, though a valid one with U+FFFD does", async () => {
  const { edges, graph } = await chart(
    new Map([
      ["damaged.js", encode("windows-1252", 'import "./café.js";')],
      ["damaged.py", encode("windows-1252", "import café")],
      ["damaged.c", encode("windows-1252", '#include "café.h"')],
      ["valid.js", 'import { f\uFFFD } from "./caf\uFFFD.js";\nf\uFFFD();'],
      ["utf16.js", Buffer.from("\uFEFF// \uFFFD", "utf16le")],
      ["caf\uFFFD.js", "export function f\uFFFD() {}"],
      ...["caf.js", "caf.py", "caf\uFFFD.py", "caf\uFFFD.h"].map((path) => [path, ""]),
    ]),
  );
  expect(edges("imports")).toEqual(["valid.js -> caf\uFFFD.js"]);
  expect(edges("calls")).toEqual(["valid.js -> caf\uFFFD.js#f\uFFFD"]);
  expect(graph.damagedFiles().map(({ path }) => path)).toEqual(["damaged.c", "damaged.js", "damaged.py"]);
});

test("an answer names only the files that may affect it", async () => {
  const { graph, node } = await chart(
    new Map([
      [
        "Lib.java",
        "class Lib { static void c() {} static void maß() {} static void quiet() { c(); }\nvoid f() { L.größe(); } }",
      ],
      ["L.java", encode("windows-1252", "class L {\n static void größe() { Lib.c(); Lib.maß(); } }")],
      [
        "Comment.java",
        encode("windows-1252", '// © Müller\nclass Comment { String f() { Lib.quiet(); return "é"; } }'),
      ],
      ["other.py", encode("windows-1252", "def größe(): quiet()")],
    ]),
  );
  const named = (ask, name) => ask(graph, [node(`Lib.java#Lib.${name}()`)], { depth: 1 }).unresolved.damagedFiles;
  for (const name of ["c", "maß"]) expect(named(callersOf, name)).toEqual([{ path: "L.java", line: 2 }]);
  expect(named(calleesOf, "f")).toEqual([{ path: "L.java", line: 2 }]);
  expect([named(callersOf, "quiet"), named(calleesOf, "quiet")]).toEqual([undefined, undefined]);
});

test("each command and tool names the file, the cause and the cure, until it is saved as UTF-8", async () => {
  const source = "class L {\n  int größe() { return Lib.size(); }\n  int use() { return größe(); }\n}\n";
  const app = project({
    "L.java": encode("windows-1252", source),
    "Lib.java": "class Lib { static int size() { return 1; } }",
  });
  const { root, run, text } = app;
  const caveat = "L.java:2 is not valid UTF-8, so this answer may be incomplete or wrong. Save the file as UTF-8.";
  const commands = "callers size,callees use,deps L.java,dependents Lib.java,path use size,impact size,show L,clones";
  for (const command of [...commands.split(","), "find größe", "explain use"])
    expect(text(...command.split(" ")), command).toContain(caveat);
  expect(run("callers", "größe").stderr).toContain(caveat);
  expect(text("status")).toMatch(/Not valid UTF-8 \(1\).*\n +L.java:2 +edges may be missing/);
  const tool = toolsOf(app);
  for (const [name, input] of [
    ...[{ to: "size" }, { from: "use" }, { from: "use", to: "size" }, { to: "Lib.java" }].map((each) => [
      "trace",
      each,
    ]),
    ...["size", "L.java", "L.java:1-2"].map((target) => ["show", { targets: [target] }]),
    ["show", { targets: ["use"], calleeCode: true }],
    ["impact", { targets: ["size"] }],
    ["find", { name: "größe" }],
    ["clones", {}],
  ])
    expect(await tool(name, input), JSON.stringify(input)).toContain(caveat);
  writeFileSync(join(root, "L.java"), source);
  expect(text("callees", "use")).toMatch(/1 callee\n.*größe.*\n$/);
});
