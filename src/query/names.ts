/** Qualified names as people write them in any language: `a.B.c`, `a::B::c`, `B#c`, `B@c`, `a:c`, `a\B->c(int)`. */
import { qualifiedNameOf } from "../graph/ids.ts";
import type { SymbolNode } from "../graph/model.ts";

export interface ParsedName {
  readonly qualifiers: readonly string[];
  readonly name: string;
  /** The parameter types or the tag in brackets, in the form that ids have them; empty when none is given. */
  readonly tag: string;
}

/** An operator's name is made of the very signs that otherwise separate or qualify names. */
const OPERATOR = /(?:\boperator(?:\(\)|[-+*/%<>=!&|^]+)|(?<=[.#])[-+*/%<>=!&|^]+)(?=(?:\([^()]*\))?$)/;
/** What people copy from the code along with a name. */
const LEAD =
  /^(?:(?:async|def|func|fn|fun|function|class|struct|interface) +)*(?:(?:self|Self|cls|\$?this|crate)(?:\.|::|->))?/;
/** As in `(*Shop).Order` and `(s *Shop) Order`. */
const GO_RECEIVER = /(?<=^|\.)\((?:\w+ +)?\*?(\w+)(?:\[[^\]]*\])?\)[. ]/;

export function parseName(text: string): ParsedName {
  const tag = /(?:\([^()]+\)|\[[^[\]]+\])$/.exec(text)?.[0].replace(/\s/g, "") ?? "";
  const operator = OPERATOR.exec(text);
  const words = text
    .slice(0, operator?.index)
    .replace(LEAD, "")
    .replace(GO_RECEIVER, "$1.")
    .replace(/\([^()]*\)|\[[^[\]]+\]|<[^<>]+>|~\d+/g, "")
    .split(/::\$?|->|[./\\]|\b[#@:]/)
    .filter((word) => word !== "");
  if (operator) return { qualifiers: words, name: operator[0], tag };
  return { qualifiers: words.slice(0, -1), name: words.at(-1) ?? "", tag };
}

/** Folders and the file stand in for packages and modules, so qualifiers must appear in order among those and the owners. */
export function isQualifiedBy(symbol: SymbolNode, qualifiers: readonly string[]): boolean {
  if (qualifiers.length === 0) return true;
  const owners = parseName(qualifiedNameOf(symbol)).qualifiers;
  const places = [...symbol.path.split(/[./]/), ...owners].map(plain);
  // A package may be left out or named in part, but `Shop.charge` is not `Till.charge` in the folder `shop`.
  const [owner, last] = [owners.at(-1), qualifiers.at(-1)];
  if (owner !== undefined && last !== undefined && /^\p{Lu}/u.test(last) && plain(owner) !== plain(last)) return false;
  let next = 0;
  return qualifiers.every((qualifier) => {
    next = places.indexOf(plain(qualifier), next) + 1;
    return next > 0;
  });
}

function plain(word: string): string {
  return word.toLowerCase().replace(/[-_]/g, "");
}
