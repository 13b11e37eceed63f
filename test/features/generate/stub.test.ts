import { expect, test } from "vitest";
import { stubOf } from "../../../src/features/generate/stub.ts";
import { Quoter } from "../../../src/packing/quote.ts";
import { chart } from "../../support/chart.ts";

// The heading ends at `§`. Whatever is called `old` lies in the body.
const CASES = [
  [
    "a.ts",
    "braces",
    "/** Sums. */\nexport function total(a = { b: 1 }): { c: 1 }§ /* old */ {\n  function old() {}\n}\nfunction next() {}",
  ],
  ["b.ts", "braces", "const total = (a) =>§\n  old(a);\nfunction next() {}"],
  ["c.js", "braces", "class A { total() { kept(); } } class B { total()§ { old('é😀'); } next() {} }"],
  ["d.ts", "braces", "abstract class A {\n  abstract total(): number§;\n  next() {}\n}"],
  [
    "a.vue",
    "braces",
    "<template>\n  <b>{{ total() }}</b>\n</template>\n<script setup>\nfunction total()§ { old() }\nfunction next() {}\n</script>",
  ],
  ["a.svelte", "braces", "<script>\nfunction total()§ {\n old()\n}\nfunction next() {}\n</script>"],
  [
    "a.py",
    "indented",
    'class A:\n    @cached\n    def total(self):\n        """Sums."""§\n        self.old = 1\n        return old()  # old\n        # old\n\n    def next(self): pass',
  ],
  ["b.py", "indented", "def total(a: int) -> int:§  # old\n    # old\n    pass\ndef next(): pass"],
  ["c.py", "indented", "def total():§ return old()  # old\ndef next(): pass"],
  ["a.rb", "end", "class A\n  def total(a)§\n    old\n  rescue Old\n    old\n  end\n  def next; end\nend"],
  ["b.rb", "end", "def total§\n  # old\nend\ndef next; end"],
  ["d.rb", "block", "class A\n  define_method(:total) { |a|§ old }\n  def next; end\nend"],
  ["c.rb", "expression", "def total(a) =§ old(a)\ndef next; end"],
  ["A.java", "braces", "class A {\n  @Override int total() throws E§ {\n    return old();\n  }\n  void next() {}\n}"],
  ["B.java", "braces", "interface B {\n  int total()§;\n  void next();\n}"],
  ["a.kt", "expression", "fun total(a: Int) =§\n  old(a)\nfun next() {}"],
  ["b.kt", "braces", "class A {\n  fun total(): Int§ {\n    return old()\n  }\n  fun next() {}\n}"],
  ["a.cs", "braces", "class A {\n  int total()§ => old?.old();\n  void next() {}\n}"],
  [
    "b.cs",
    "braces",
    "class A {\n  int total()§\n  {\n#if X\n    old();\n#else\n    old(1);\n#endif\n  }\n  void next() {}\n}",
  ],
  ["a.go", "braces", "package a\nfunc (s *S) total() interface{}§ { return old() }\nfunc next() {}"],
  ["a.rs", "braces", 'impl A {\n  fn total(&self) -> u8§ { old!("{}", vec![old()]) } fn next() {}\n}'],
  ["b.rs", "braces", "trait A {\n  fn total(&self)§;\n  fn next() {}\n}"],
  [
    "a.php",
    "braces",
    "<?php\nclass A {\n  function total(): int§\n  {\n    return old();\n  }\n  function next() {}\n}",
  ],
  ["a.c", "braces", "static int\ntotal(void)§\n{\n#ifdef X\n  old();\n#endif\n}\nvoid next(void) {}"],
  ["a.cpp", "braces", "struct total {\n  total(int a)§ : old(a) { old(); }\n  void next() {}\n};"],
];

const before = await chart(new Map(CASES.map(([path, , marked]) => [path, marked.replace("§", "")])));
const sources = { graph: before.graph, quoter: new Quoter(before.snapshot, before.graph) };
const stubs = new Map();
for (const [path] of CASES)
  stubs.set(
    path,
    await stubOf(
      before.graph.symbolsIn(path).findLast(({ name }) => name === "total"),
      sources,
    ),
  );
const after = await chart(new Map([...stubs].map(([path, { fileText }]) => [path, fileText])));

test.each(CASES)("%s loses its body and nothing else", (path, form, marked) => {
  const stub = stubs.get(path);
  expect(stub.form).toBe(form);
  expect(stub.heading).toContain("total");
  expect(marked.split("§")[0].slice(-stub.heading.length)).toBe(stub.heading);
  expect(stub.fileText).not.toMatch(/old/i);
  const outline = ({ graph }) =>
    graph.symbolsIn(path).flatMap(({ id, line }) => (id.includes("old") ? [] : `${id}:${line}`));
  expect(outline(after)).toEqual(outline(before));
});

test("what is left still parses", () => {
  expect(after.diagnostics()).toEqual([]);
});
