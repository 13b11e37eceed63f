/**
 * One notation for the paths of all frameworks: `{id}` is a parameter, `{*rest}` takes many segments, `{?name}` is a
 * hole, and a segment that starts with `(` may be left out, with all that follows it. One that starts with `?` may
 * be left out alone.
 */

/** A regular expression in a parameter may hold brackets of its own. */
const BRACES = String.raw`\{(?:[^{}]|\{[^{}]*\})*\}`;
const PARAMETER = new RegExp(
  String.raw`${BRACES}|<(?:[^<>]*:)?\w+>|(?<![\w}]):\w+(?:\((?![/.])[^()]*\)|\{(?![?/])[^{}]*\})?[?*+]?|\*+\w*`,
  "g",
);

export function routePathOf(written: string): string {
  return written
    .replace(/\(\.:format\)/g, "")
    .replace(/\{(\/[^{}]*)\}/g, "($1)")
    .replace(PARAMETER, parameterOf)
    .replace(/\(\/?(?=[^/])/g, (opening, at: number, all: string) =>
      opening === "(/" ? "/(" : at === 0 || all[at - 1] === "/" ? "(" : "",
    )
    .replace(/\(([^()/]+)\)(?=\/+[^/(])/g, "?$1")
    .replace(/\)/g, "")
    .replace(/\(+/g, "(");
}

/** The names of the parameters that take only whole numbers. */
export function numbersIn(written: string): string[] {
  const parameters = written.match(PARAMETER) ?? [];
  const numbers = parameters.filter((each) => /^<int:|:(?:int|long)\b|[:({](?:\\d|\[0-9\])\+[)}]/.test(each));
  return numbers.map((each) => parameterOf(each).replace(/\W/g, ""));
}

function parameterOf(written: string): string {
  if (written.startsWith("{?")) return written;
  if (written === "{$}") return "";
  const name = (written.startsWith("<") ? /(\w+)>$/ : /(\w+)/).exec(written)?.[1] ?? "path";
  const isRest = /^\{?\*|^<path:|^:\w+(?:[*+]|[({]\.[*+][)}])$|(?:\.\.\.|:path|:\.[*+])\}$/.test(written);
  const isOptional = /\?\}?$|^\{\w+=/.test(written);
  return `${isOptional ? "(" : ""}{${isRest ? "*" : ""}${name}}`;
}

/** A `/` alone adds nothing, unless the framework tells `/items/` from `/items`. */
export function joinedPaths(prefix: string, path: string, hasTrailingSlashes: boolean): string {
  const whole = `/${prefix}${path === "" ? "" : "/"}${path}`.replace(/\/{2,}/g, "/");
  return hasTrailingSlashes ? whole : whole.replace(/(?<=.)\/$/, "");
}

/** As users see it. */
export function shownPath(path: string): string {
  return path.replace(/\(|(?<=\/)\?/g, "").replaceAll("{*", "{");
}

export function segmentsOf(path: string): string[] {
  return path.split("/").filter((segment) => segment !== "");
}
