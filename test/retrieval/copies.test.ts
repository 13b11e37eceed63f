/** Text that matches as well as the source does, and is not what anybody wants. */
import { expect, test } from "vitest";
import { ask, linesOf, nodesOf, pathsOf } from "../features/context/ask.ts";

const fn = (name) => `int ${name}(int size) {\n  if (size < 0)\n    return 0;\n  return size;\n}\n`;
const ESCAPING = ["escape_quote", "escape_slash", "escape_tab"].map(fn).join("");
const QUESTION = "how is a quote escaped?";

test("an amalgamation ranks below the file that it repeats, and is not quoted again", async () => {
  const rest = linesOf(8, (at) => fn(`other_${at}`));
  const result = await ask(
    `//- all.c\n${ESCAPING}${rest}\n//- src/text.c\n${ESCAPING}//- src/more.c\n${rest}`,
    QUESTION,
  );
  expect(pathsOf(result)).toEqual(["src/text.c", "all.c"]);
  expect(result.files.map(({ signals }) => signals.copy < 0)).toEqual([false, true]);
  expect(nodesOf(result).filter((node) => node.startsWith("all.c"))).toEqual([]);
});

test("an old version that is kept beside the new ranks below it", async () => {
  const result = await ask(`//- legacy/text.c\n${ESCAPING}//- source/text.c\n${ESCAPING}`, QUESTION);
  expect(pathsOf(result)).toEqual(["source/text.c", "legacy/text.c"]);
});

test.each(["CHANGELOG.md", "LICENSE"])("%s ranks below the code, though it repeats the question", async (path) => {
  const result = await ask(`//- ${path}\nA quote is escaped. Quotes are escaped.\n//- text.c\n${ESCAPING}`, QUESTION);
  expect(pathsOf(result)).toEqual(["text.c", path]);
});

test("a list of versions in a report is not searched for", async () => {
  const fixture = `//- about.py\nLIBRARIES = ["numpy", "scipy", "pandas"]\n//- text.c\n${ESCAPING}`;
  const result = await ask(fixture, "A quote is not escaped\n\nnumpy: 1.26.4\n- scipy == 1.11\npandas    None");
  expect(pathsOf(result)).toEqual(["text.c"]);
});
