/** A list of unused symbols in words. */
import { sumOf } from "../../base/collections.ts";
import { count, someOf } from "../../base/plural.ts";
import { nameOf, shortName } from "../../query/wording.ts";
import { advice, caveat, faint, place, type Report, remark, row, strong } from "../../report/model.ts";
import type { Reason, UnusedResult } from "./result.ts";

const WHY: Readonly<Record<Reason, string>> = {
  tests: "only tests use it",
  imported: "it is only imported or re-exported",
  comment: "a comment names it",
  mentioned: "its name stands in a string, a template, a document or unresolved code",
  "built-name": "its name may be put together at run time",
  namesake: "a use of a namesake may mean it",
  effect: "its initial value may have a side effect",
  layout: "its lines cannot be deleted by themselves",
  loaded: "its file may be loaded by path, or its module is used as a whole",
  library: "a library may call it or find it",
  public: "it is public API",
  marked: "it has a decorator, an annotation or a directive",
  framework: "a framework finds it by its name or folder",
  override: "it overrides, is overridden or is abstract",
  language: "the language or its library calls it",
  entry: "it is an entry point",
  data: "it is a field, a property or an enum member",
};
const MOST_NAMED = 3;

export function unusedReport({ unused, heldBack, files, unsearched }: UnusedResult): Report {
  const lines = sumOf(unused, ({ startLine, endLine }) => endLine - startLine + 1);
  const judged = count(files, "source file");
  const hasPublic = heldBack.some(({ reason }) => reason === "public");
  return [
    {
      title: [strong(count(unused.length, "unused symbol")), ` with ${count(lines, "line")}, in the ${judged} judged:`],
      rows: unused.map((symbol) => ({
        cells: [faint(symbol.kind), nameOf(symbol), place({ ...symbol, line: symbol.startLine }, symbol.endLine)],
        note: symbol.usedBy && faint(`only used by ${someOf(symbol.usedBy.map(shortName), MOST_NAMED)}`),
      })),
    },
    remark(unused.length === 0 && `Nothing is known to be unused in the ${judged} judged.`),
    ...heldBack.map(({ reason, symbols = [] }) => ({
      title: `Held back, since ${WHY[reason]}:`,
      rows: symbols.map((symbol) => ({
        cells: [faint(symbol.kind), nameOf(symbol), place(symbol)],
        note: symbol.evidence ? ["see ", place(symbol.evidence)] : symbol.detail,
      })),
    })),
    caveat(
      `Held back ${count(
        sumOf(heldBack, (each) => each.count),
        "symbol",
      )} that no product code is seen to use:`,
      heldBack.map(({ reason, count: total }) => row(String(total), reason, faint(WHY[reason]))),
    ),
    remark(
      heldBack.length > 0 &&
        faint(
          advice({
            terminal: [
              "--held-back [reasons] lists them",
              hasPublic && "; --application takes nothing for public API",
              ".",
            ],
          }),
        ),
    ),
    caveat(unsearched && `Not indexed, so not searched for uses: ${someOf(unsearched, MOST_NAMED)}.`),
  ];
}
