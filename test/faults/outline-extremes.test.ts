import { expect, test } from "vitest";
import { chart } from "../support/chart.ts";
import { OUTLINE_LANGUAGES } from "../support/languages.ts";

const SIZE = 3000;
const SHAPES = {
  calls: `x = ${"f(\n".repeat(SIZE)}1${")\n".repeat(SIZE)}\n`,
  open: "a {\n".repeat(SIZE / 5),
  chain: `x = A${".\nB".repeat(SIZE)}\ny = a${".\nb".repeat(SIZE)}()\n`,
};

test.each(OUTLINE_LANGUAGES)("very deep or very long $name is read without a fault", async ({ name, extensions }) => {
  const { graph } = await chart(new Map(Object.entries(SHAPES).map(([shape, text]) => [shape + extensions[0], text])));
  expect(graph.files().map(({ language }) => language)).toEqual([name, name, name]);
});
