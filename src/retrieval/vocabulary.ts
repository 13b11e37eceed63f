/** The usual ways in which code writes what prose says in other words. */
import { stemsOf } from "../syntax/text/words.ts";

const ABBREVIATIONS = `
  address addr, allocate alloc, application app, argument arg, asynchronous async, attribute attr,
  authenticate authorize auth, buffer buf, calculate calc, callback cb, certificate cert, character char, column col,
  command cmd, compare comparison cmp, configuration config conf cfg, connection conn, context ctx, convert conversion conv,
  database db, delete del, dependency dep, description desc, descriptor fd, destination dest dst, development dev,
  dictionary dict, directory folder dir, document doc, environment env, error err, evaluate eval,
  exception exc, execute exec, expression expr, extension ext, format fmt, function func fn, generate gen,
  identifier ident, image img, implementation impl, index idx, information info, initialize initialise init, integer int,
  iterate iter, language lang, length len, library lib, maximum max, memory mem, message msg, minimum min, number num,
  object obj, operation op, option opt, package pkg, parameter param, password passwd, pointer ptr, position pos,
  previous prev, property prop, receive recv, reference ref, regex regexp, repository repo, request req, response resp,
  sequence seq, source src, specification spec, statement stmt, statistics stats, string str, synchronous sync,
  template tmpl, temporary temp tmp, transaction txn, utility util, value val, variable var`;

const SYNONYMS = `
  child children, write written wrote, rewrite rewritten, choose chosen chose pick select, find found locate lookup,
  build built, send sent, keep kept, catch caught, throw thrown raise, hide hidden, run ran, show shown display,
  index indices, color colour, serialize serialise, normalize normalise, behavior behaviour,
  remove delete erase, start begin launch spawn, stop halt abort, finish complete, check verify validate,
  store save persist, load read, cache memoize, combine merge, substitute replace, skip ignore, compute calculate,
  wait await, sort order`;

/** What people say about any fault or change. */
const FILLER = new Set(
  `add allow avoid better bug case change code correct ensure fail fix get handle implement
  improve incorrect instead issue make need new no not now only problem properly refactor remove support unnecessary
  update use way wrong`
    .split(/\s+/)
    .flatMap(stemsOf),
);

const ALTERNATIVES = new Map<string, readonly string[]>();
for (const group of `${ABBREVIATIONS},${SYNONYMS}`.split(",")) {
  const stems = [...new Set(group.trim().split(/\s+/).flatMap(stemsOf))];
  for (const stem of stems) {
    ALTERNATIVES.set(stem, [...(ALTERNATIVES.get(stem) ?? []), ...stems.filter((other) => other !== stem)]);
  }
}

export function isFiller(stem: string): boolean {
  return FILLER.has(stem);
}

export function alternativesTo(stem: string): readonly string[] {
  return ALTERNATIVES.get(stem) ?? [];
}
