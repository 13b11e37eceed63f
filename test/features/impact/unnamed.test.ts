import { expect, test } from "vitest";
import { ofTarget, selected } from "./impact-of.ts";

const calling = (name) => `//- ${name}.test.ts\nimport { ${name} } from "./app";\n${name}();\n`;

test.each([
  ['import * as tags from "./elements";', "tags[kind]()", true],
  ['import * as tags from "./elements";', "(tags as any)[kind]()", true],
  ['import * as tags from "./elements";', "Object.values(tags)", true],
  ['const tags = require("./elements");', "({ ...tags })", true],
  ['import * as tags from "./elements";', "Object.values(tags.link())", false],
  ['import * as tags from "./elements";', 'tags["link"]()', false],
])("with `%s`, `%s` may use any member: %s", async (imported, use, isUse) => {
  const fixture = `//- elements.ts\nexport function title() {}\nexport function link() {}
//- app.ts\n${imported}\nexport function render(kind) { ${use} }\nexport function other() {}\n${calling("render")}${calling("other")}`;
  const tests = selected(await ofTarget(fixture, "title"));
  expect(tests.includes("indirect render.test.ts")).toBe(isUse);
});

test("a Python module may be searched for a computed name", async () => {
  const fixture = `//- verbs.py\ndef add(): ...\ndef sub(): add()
//- app.py\nimport verbs\ndef run(name): getattr(verbs, name)()\ndef fixed(): getattr(verbs, "mul")
//- test_run.py\nfrom app import run\ndef test_it(): run("add")
//- test_fixed.py\nfrom app import fixed\ndef test_it(): fixed()\n`;
  expect(selected(await ofTarget(fixture, "add"))).toEqual(["indirect test_run.py"]);
});

test("an element calls the repository's own JSX runtime", async () => {
  const fixture = `//- ui/jsx-runtime.ts\nexport function jsx() {}\n//- a.test.tsx\nrender(<p />);\n//- b.test.tsx\nrender(1);\n`;
  expect(selected(await ofTarget(fixture, "jsx"))).toEqual(["indirect a.test.tsx"]);
});

test("a call on an interface runs a class that only has its shape", async () => {
  const fixture = `//- app.ts
interface Reply { send(): void }
export class Failure { send() {} }
export function retry(failure: Failure) { failure.send() }
export function answer(reply: Reply) { reply.send() }
//- a.test.ts\nimport { answer, Failure } from "./app";\nanswer(new Failure());
//- b.test.ts\nimport { answer } from "./app";\nanswer(null);\n`;
  expect(selected(await ofTarget(fixture, "Failure.send"))).toEqual(["indirect a.test.ts"]);
});

test("a decoder makes the fields of the struct that it fills", async () => {
  const fixture = `//- feed.go\npackage x
type Feed struct {\n Authors Authors\n}
type Authors []string
func (a *Authors) UnmarshalJSON(data []byte) error { return nil }
func Parse() { decode(new(Feed)) }
//- a_test.go\npackage x\nfunc TestA() { Parse() }\n//- b_test.go\npackage x\nfunc TestB() {}\n`;
  expect(selected(await ofTarget(fixture, "UnmarshalJSON"))).toEqual(["indirect a_test.go"]);
});

test("a URL on another host names no file of the repository", async () => {
  const fixture = `//- README.md\n//- a.test.ts\nget("https://example.com/README.md");\n//- b.test.ts\nread("./README.md");\n`;
  expect(selected(await ofTarget(fixture, "README.md"))).toEqual(["indirect b.test.ts"]);
});
