/** Measures and changes the indentation of code in any language, from its text alone. */
import { increase } from "../../base/collections.ts";
import { linesInLiterals } from "./literals.ts";

const TAB_WIDTH = 4;

/** What a file indents by. */
export function unitOf(text: string): string {
  return stepsIn(text.split("\n"))[0] ?? " ".repeat(TAB_WIDTH);
}

/** Moves the shallowest lines to the margin, and the others by as many of the file's units as they had of their own. */
export function reindented(lines: readonly string[], margin: string, unit: string): string[] {
  const literal = linesInLiterals(lines);
  const code = lines.filter((_, at) => !literal.has(at));
  const steps = stepsIn(code).map(widthOf);
  // Continuation lines can make a double step the commonest.
  const step = Math.min(...steps) === widthOf(unit) ? widthOf(unit) : (steps[0] ?? widthOf(unit));
  const least = widthOf(shallowest(code)[0] ?? "");
  return lines.map((line, at) => {
    if (literal.has(at)) return line;
    if (line.trim() === "") return "";
    const depth = widthOf(line) - least;
    return margin + unit.repeat(Math.floor(depth / step)) + " ".repeat(depth % step) + line.trimStart();
  });
}

/** The steps between the indentation of neighbouring lines, the last and the first included. Commonest first. */
function stepsIn(lines: readonly string[]): string[] {
  const margins = lines.filter((line) => /^\s*[^\s*]/.test(line)).map(marginOf);
  const steps = new Map<string, number>();
  for (const [at, margin] of margins.entries()) {
    const [outer = "", inner = ""] = [margins.at(at - 1) ?? margin, margin].sort(
      (left, right) => left.length - right.length,
    );
    if (inner !== outer && inner.startsWith(outer)) increase(steps, inner.slice(outer.length));
  }
  steps.delete(" ");
  return [...steps]
    .sort(([left, few], [right, many]) => many - few || left.length - right.length)
    .map(([step]) => step);
}

export function shallowest(lines: readonly string[]): string[] {
  const literal = linesInLiterals(lines);
  const code = lines.filter((line, at) => line.trim() !== "" && !literal.has(at));
  const least = code.reduce((fewest, line) => Math.min(fewest, widthOf(line)), Infinity);
  return code.filter((line) => widthOf(line) === least);
}

export function marginOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}

export function widthOf(line: string): number {
  return marginOf(line).replaceAll("\t", " ".repeat(TAB_WIDTH)).length;
}
