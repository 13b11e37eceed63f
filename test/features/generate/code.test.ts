import { expect, test } from "vitest";
import { proposalIn } from "../../../src/features/generate/code.ts";

const codeIn = (reply, placement) => proposalIn(reply, placement).code;
const place = (heading, form, unit) => ({ name: "total", heading, form, fileText: `a\n${unit}b\n` });
const PYTHON = place("    def total(self):", "indented", "    ");
const SUMMED = "    def total(self):\n        if a:\n            return total(b)\n\n        return 0";
const JAVA = place("\tint total()", "braces", "\t");
const RETURNED = "\tint total() {\n\t\tif (a) {\n\t\t\ttotal();\n\t\t}\n\t}";

test.each([
  [
    "at the margin, with talk around it",
    "Sure!\n```python\ndef total(self):\n  if a:\n    return total(b)\n\n  return 0\n```\nDone.",
  ],
  ["with its first line trimmed", "def total(self):\n        if a:\n            return total(b)\n\n        return 0"],
  ["with its body flush", "```\ndef total(self):\nif a:\n    return total(b)\n\nreturn 0\n```"],
  ["as a body alone, in tabs", "```\r\nif a:\r\n\treturn total(b)\r\n \r\nreturn 0\r\n```"],
  ["in a second block that is never closed", `\`\`\`sh\npip install\n\`\`\`\n\`\`\`py\n${SUMMED}\n`],
  ["inside its class", `\`\`\`\nclass Shop:\n${SUMMED}\n\n    def other(self):\n        pass\n\`\`\``],
])("a Python method %s", (_, reply) => {
  expect(codeIn(reply, PYTHON)).toBe(SUMMED);
});

test.each([
  ["in spaces", "int total() {\n  if (a) {\n    total();\n  }\n}"],
  ["as a body alone", "if (a) {\n    total();\n}"],
  ["as a block", "{\n    if (a) {\n        total();\n    }\n}"],
  [
    "with a comment, inside its class",
    "class Shop {\n  /**\n   * The total:\n   */\n  int total() {\n    if (a) {\n      total();\n    }\n  }\n}",
  ],
])("a Java method %s", (_, reply) => {
  expect(codeIn(reply, JAVA)).toBe(RETURNED);
});

test("decorators and a signature of several lines keep their places", () => {
  expect(codeIn("@cached\ndef total(\n  self,\n):\n  return 0", PYTHON)).toBe(
    "    @cached\n    def total(\n        self,\n    ):\n        return 0",
  );
});

test.each([
  ["    def total(self):\n        return sum(\n            a,\n        )", PYTHON],
  ["  int total() {\n    return a\n        ? b\n        : c;\n  }", place("  int total()", "braces", "  ")],
])("what is right already stays as it is: %j", (code, placement) => {
  expect(codeIn(code, placement)).toBe(code);
});

test("a docstring moves, and the inside of any other string does not", () => {
  expect(codeIn('def total(self):\n  """Sums.\n  All."""\n  return """a\n b\n"""  # it\'s `', PYTHON)).toBe(
    '    def total(self):\n        """Sums.\n        All."""\n        return """a\n b\n"""  # it\'s `',
  );
});

test.each([
  ["a heredoc", "<<SQL", "SQL"],
  ["an indented heredoc", "<<~'SQL'.strip", "  SQL"],
  ["PHP's heredoc", '<<<"SQL"', "SQL;"],
  ["a raw string of C++", 'R"x(a "b"', ')x";'],
  ["a raw string of Rust", 'r#"a "b"', '"#;'],
  ["a verbatim string", '@"a', '";'],
  ["a plain string", "f(\"it's", '\\"");'],
])("the inside of %s does not move", (_, opener, closer) => {
  const literal = `${opener}\n   kept\n${closer}`;
  expect(codeIn(`int total() {\n  a = ${literal}\n  b();\n}`, JAVA)).toBe(
    `\tint total() {\n\t\ta = ${literal}\n\t\tb();\n\t}`,
  );
});

test.each(["a <<b;", 'a = /"/;'])("%s opens no string", (line) => {
  expect(codeIn(`int total() {\n  ${line}\n  b("");\n}`, JAVA)).toBe(`\tint total() {\n\t\t${line}\n\t\tb("");\n\t}`);
});

test("a body alone is closed as its language asks", () => {
  expect(codeIn("total + 1", place("def total", "end", "  "))).toBe("def total\n  total + 1\nend");
  expect(codeIn("1", place("fun total() =", "expression", "  "))).toBe("fun total() =\n  1");
  expect(codeIn("total();", place("total()", "braces", "  "))).toBe("total() {\n  total();\n}");
});

test("what comes with the function is kept aside, and a longer name is another function", () => {
  expect(proposalIn("import os\ndef subtotal():\n    pass\n\ndef total(self):\n    pass", PYTHON)).toEqual({
    code: "    def total(self):\n        pass",
    aside: "import os\ndef subtotal():\n    pass",
  });
});

test("a fence in a docstring does not end the reply's own", () => {
  const code =
    '    def total(self):\n        """Use:\n        ```\n        x\n        ```\n        """\n        return 0';
  expect(codeIn(`\`\`\`python\n${code}\n\`\`\``, PYTHON)).toBe(code);
});
