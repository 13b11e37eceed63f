/** Turns the regular expression of a `re_path` into the paths that it stands for. */

const MAX_PATHS = 8;
/** A hole, an escape, a class of characters, the start of a group, or one character. */
const TOKEN = /\{\?[^{}]*\}|\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:P<\w+>|<?[=!]|[a-z]*:?))?|\{\d*,?\d*\}|./gs;
const QUANTIFIER = /^(?:[*+?]|\{\d*,?\d*\})$/;

export function pathsOfPattern(pattern: string): string[] {
  const paths = alternatives(pattern.match(TOKEN) ?? []);
  // A run of wildcards is one parameter.
  return paths.map((path) => path.replace(/(\{\*?arg\})(?:\{arg\})+/g, "$1"));
}

/** Takes tokens up to the end of the group at hand. */
function alternatives(tokens: string[]): string[] {
  const done: string[] = [];
  let paths = [""];
  for (let token = tokens.shift(); token !== undefined && token !== ")"; token = tokens.shift()) {
    if (token === "|") {
      done.push(...paths);
      paths = [""];
      continue;
    }
    const parts = partsFor(token, tokens);
    paths = paths.flatMap((path) => parts.map((part) => path + part)).slice(0, MAX_PATHS);
  }
  return [...done, ...paths].slice(0, MAX_PATHS);
}

function partsFor(token: string, tokens: string[]): string[] {
  const inner = token.startsWith("(") ? alternatives(tokens) : undefined;
  let quantifier = "";
  while (QUANTIFIER.test(tokens[0] ?? "")) quantifier += tokens.shift();
  const isOptional = quantifier.startsWith("?");
  if (inner) {
    const name = /^\(\?P<(\w+)>/.exec(token)?.[1];
    if (/[=!]$/.test(token)) return [""];
    // Words and what holds named parameters are spelt out. Any other group is a parameter.
    const isSpelt = !name && inner.every((path) => (token === "(" ? /\{(?!\*?arg\})/.test(path) : true));
    const parts = isSpelt ? inner : [`{${inner.some((path) => path.includes("{*")) ? "*" : ""}${name ?? "arg"}}`];
    return isOptional && isSpelt ? ["", ...parts] : parts;
  }
  if (/^(?:[$^]|\\[AZb])$/.test(token)) return [""];
  if (token === "." && quantifier !== "") return ["{*arg}"];
  if (/^\[|^\\[dwsDWS]$/.test(token)) return [/^\[(?!\^).*\//.test(token) ? "{*arg}" : "{arg}"];
  return [token.replace(/^\\/, "")];
}
