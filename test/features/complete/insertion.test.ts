import { expect, test } from "vitest";
import { cursorIn } from "../../../src/features/complete/cursor.ts";
import { insertionOf } from "../../../src/features/complete/insertion.ts";

function inserted(file, text, how) {
  const above = file.slice(0, file.indexOf("$0")).split("\n");
  const cursor = cursorIn("a.ts", file.replace("$0", "").split("\n"), above.length, above.at(-1).length + 1);
  return insertionOf({ text, isChat: false, isCut: false, ...how }, cursor);
}

test.each([
  ["a fence among prose", "cart.$0", "Try this:\n```ts\nadd(1);\n```\nIt adds one.", "add(1);"],
  ["a fence that is never closed", "cart.$0", "```\r\nadd(1);", "add(1);"],
  ["a code span", "cart.$0", "`add(1)`", "add(1)"],
  ["the line so far", "  const n = cart.$0", "const n = cart.size();", "size();"],
  ["the chain so far", "  return cart.si$0", "cart.size();", "ze();"],
  ["the name so far", "  return cart.si$0", "size();", "ze();"],
  ["the lines above", "function f() {\n  open();\n  $0\n}", "function f() {\n  open();\n  close();\n}", "close();"],
  ["the marker", "cart.$0", "cart.<CURSOR>add(1);", "add(1);"],
])("a chat's reply loses %s", (_, file, reply, text) => {
  expect(inserted(file, reply, { isChat: true }).text).toBe(text);
});

test.each([
  ["the closers that follow go", "f($0);", "a, b);", "a, b"],
  ["its own closer stays", "f($0);", "g(a)", "g(a)"],
  ["only the second of two closers goes", "f($0)", "g(a))", "g(a)"],
  ["a terminator goes with the closer before it", "f($0)", "a);", "a"],
  ["a name that only ends as the next starts is kept", "x = $0total", "count", "count"],
  ["a space before what follows is kept", "x = $0load()", "await ", "await "],
  ["it ends where the file goes on", "  $0\n\n  done();\n}", "work();\n  done();\n}", "work();"],
  ["its own block may end like the next line", "$0\n}", "if (a) {\n  b();\n}\n}", "if (a) {\n  b();\n}"],
  ["a fence in a gap is code", "const help = `$0", "\n```\nrun\n```", "\n```\nrun\n```"],
])("%s", (_, file, reply, text) => {
  expect(inserted(file, reply).text).toBe(text);
});

test("a reply that was cut keeps its whole lines, if it has any", () => {
  expect(inserted("$0", "a();\nb(", { isCut: true })).toEqual({ text: "a();", isWhole: true });
  expect(inserted("$0", "b(", { isCut: true })).toEqual({ text: "b(", isWhole: false });
});
