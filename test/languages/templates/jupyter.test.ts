import { expect, test } from "vitest";
import { maskFile } from "../../../src/scan/secrets/mask.ts";
import { chart } from "../../support/chart.ts";

const code = (source, outputs = []) => ({ cell_type: "code", outputs, source });
const notebook = (cells, language = "python") => ({ cells, metadata: { kernelspec: { language } } });
const CELLS = [
  code(["%matplotlib inline\n", "!pip install tides\n", "from tides import rise"]),
  { cell_type: "markdown", source: ["rise()"] },
  code(["%%bash\n", "rise()"]),
  code(["def dawn():\n", "    files = !ls\n", "    %time rise()\n", "rise?"], [{ text: ["def dusk(): rise()"] }]),
  code("dawn()"),
];
const chartOf = (text) =>
  chart(
    new Map([
      ["tides.py", "def rise(): pass"],
      ["log.ipynb", text],
    ]),
  );

test.each([1, 0])("only code cells are code, on the lines of the file, with an indent of %i", async (indent) => {
  const text = JSON.stringify(notebook(CELLS), null, indent);
  const lineOf = (part) => text.split("\n").findIndex((line) => line.includes(part)) + 1;
  const graph = await chartOf(text);
  expect(graph.diagnostics()).toEqual([]);
  expect(graph.symbols()).toEqual(["function log.ipynb#dawn", "function tides.py#rise"]);
  expect(graph.sites("calls")).toEqual(
    [`log.ipynb:${lineOf("%time")} -> tides.py#rise`, `log.ipynb:${lineOf('"dawn()"')} -> log.ipynb#dawn`].sort(),
  );
  expect(graph.node("log.ipynb#dawn")).toMatchObject({ line: lineOf("def dawn"), endLine: lineOf("%time") });
});

test("a notebook in another language is text", async () => {
  const graph = await chartOf(JSON.stringify(notebook(CELLS, "R"), null, 1));
  expect(graph.symbols()).toEqual(["function tides.py#rise"]);
});

test("a secret in a cell is masked, though its quotes are escaped", async () => {
  const text = JSON.stringify(
    notebook([code(['password = "tr0ub4dor-horse"\n', 'connect(api_key="x8Kq2mZp0vLs")'])]),
    null,
    1,
  );
  expect(await maskFile(text, "log.ipynb")).not.toMatch(/tr0ub4dor|x8Kq/);
});
