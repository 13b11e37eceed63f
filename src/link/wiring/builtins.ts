/** What standard libraries do to strings and collections. Methods go by their names, which differ little among languages. */
import { groupBy } from "../../base/collections.ts";
import type { Call } from "../../frameworks/wiring/call.ts";
import {
  collection,
  constant,
  type Entry,
  either,
  list,
  text,
  UNKNOWN,
  type Value,
} from "../../frameworks/wiring/value.ts";
import type { Builtin } from "../../syntax/program/program.ts";
import { concatenated, formatted, siteOfText } from "./operators.ts";

/** Calls a function of the program for one element. */
export type Apply = (callee: Value, args: readonly Value[], turn: number) => Value;

type Method = (receiver: Value, args: Value, apply: Apply) => Value;

export const BUILTINS: Readonly<Record<Builtin, (call: Call, apply: Apply) => Value | undefined>> = {
  identity: (call) => call.arg(0),
  url: (call) =>
    call.arg(1).isGiven && !/^https?:/.test(call.arg(0).text) ? joinedPath(call.args.toReversed()) : call.arg(0),
  setting: (call) => (call.arg(1, "default").isGiven ? call.arg(1, "default") : UNKNOWN),
  format: (call) => formatted(call.arg(0), collection(call.all.entries().slice(1))),
  joinPath: (call) => joinedPath(call.args),
  list: (call) => call.all,
  append: (call) => collection([{ value: call.arg(0), isSpread: true }, ...call.all.entries().slice(1)]),
  merge: (call) => collection(call.all.entries().map((entry) => (entry.name ? entry : { ...entry, isSpread: true }))),
  keys: (call) => keys(call.arg(0)),
  values: (call) => values(call.arg(0)),
  pairs: (call) => pairs(call.arg(0)),
  method: (call, apply) => calledOn(call.arg(0), call.word, list(call.args.slice(1)), apply),
};

const TEXT_METHODS = byWord<Method>({
  "string tostring tos tosym tostr toowned asstr into clone freeze dup": (receiver) => receiver,
  "format formatted": formatted,
  concat: (receiver, args) => concatenated([receiver, ...args.items()]),
  "join implode": (receiver, args) => joined(args.items()[0] ?? UNKNOWN, receiver),
  "lower tolower tolowercase tolowerinvariant lowercase downcase strtolower": changed((all) => all.toLowerCase()),
  "upper toupper touppercase toupperinvariant uppercase upcase strtoupper": changed((all) => all.toUpperCase()),
  "strip trim trimspace": changed((all, marks = " ") => trimmedEnd(trimmedStart(all, marks), marks)),
  "lstrip ltrim trimstart trimleft": changed((all, marks = " ") => trimmedStart(all, marks)),
  "rstrip rtrim trimend trimright": changed((all, marks = " ") => trimmedEnd(all, marks)),
  "removeprefix trimprefix deleteprefix": changed((all, start = "") =>
    all.slice(all.startsWith(start) ? start.length : 0),
  ),
  "removesuffix trimsuffix deletesuffix chomp": changed((all, end = "") =>
    all.slice(0, all.length - (all.endsWith(end) ? end.length : 0)),
  ),
  "startswith hasprefix": (receiver, args) => {
    const [texts, start] = [receiver.texts(), args.items()[0]?.literal];
    if (start === undefined || texts.some((all) => all.slice(0, start.length).includes("{"))) return UNKNOWN;
    const count = texts.filter((all) => all.startsWith(start)).length;
    return count === 0 || count === texts.length ? constant(count > 0) : UNKNOWN;
  },
  "replace replaceall gsub sub": (receiver, args, apply) => {
    const [sought, put] = args.items();
    // A regular expression is not read. Most often it trims a slash or fills in a parameter, and the path stays the same.
    if (sought?.literal === undefined) return receiver;
    return changed((all) => all.replaceAll(sought.text, () => put?.text ?? ""))(receiver, list([]), apply);
  },
});

const COLLECTION_METHODS = byWord<Method>({
  // What is added to a copy is not added to the original.
  "dup copy clone": (receiver) => collection([{ value: receiver, isSpread: true }]),
  "freeze toa tolist toarray iter intoiter stream collect filter sort sorted": (receiver) => receiver,
  keys,
  values,
  "items entries": pairs,
  join: (receiver, args) => joined(receiver, args.items()[0] ?? text("")),
  "concat merge": (receiver, args) =>
    collection([receiver, ...args.items()].map((value) => ({ value, isSpread: true }))),
  "get fetch": (receiver, args) => {
    const [key = UNKNOWN, fallback] = args.items();
    const value = key.literal === undefined ? UNKNOWN : receiver.field(key.literal);
    return value.isGiven ? value : (fallback ?? value);
  },
  "foreach each eachpair map select": (receiver, args, apply) => list(eachResult(receiver, args, apply)),
  flatmap: (receiver, args, apply) =>
    collection(eachResult(receiver, args, apply).map((value) => ({ value, isSpread: true }))),
});

const LOOPS = new Set(["foreach", "each", "eachpair", "map", "flatmap"]);
const ADDERS = byWord({
  "append push add unshift prepend <<": "one",
  "extend addall addrange update": "all",
  insert: "last",
});

/** Nothing if the receiver is no string or collection, or has no such method. */
export function calledOn(receiver: Value, word: string, args: Value, apply: Apply): Value | undefined {
  const isText = receiver.options().some(({ shape }) => shape.kind === "text");
  const methods = receiver.isCollection ? COLLECTION_METHODS : isText ? TEXT_METHODS : undefined;
  return methods?.get(plain(word))?.(receiver, args, apply);
}

export function isLoop(word: string): boolean {
  return LOOPS.has(plain(word));
}

/** What a call adds to the collection that it is made on, if it is one that adds. */
export function addedBy(word: string, args: readonly Entry[]): readonly Entry[] | undefined {
  const adds = ADDERS.get(plain(word));
  if (adds === "all") return args.map((entry) => ({ ...entry, isSpread: entry.name === undefined }));
  return adds === "last" ? args.slice(-1) : adds ? args : undefined;
}

/** A key comes once, with all that was stored under it. Else a loop that stores under its keys would double them. */
export function distinctEntries(collection: Value): Entry[] {
  return [...groupBy(collection.entries(), (entry) => entry.name ?? entry).values()].flatMap(([first, ...later]) =>
    !first || later.length === 0
      ? (first ?? [])
      : { ...first, value: either([first, ...later].map(({ value }) => value)) },
  );
}

function plain(word: string): string {
  return word.toLowerCase().replaceAll("_", "");
}

function byWord<T>(table: Readonly<Record<string, T>>): ReadonlyMap<string, T> {
  return new Map(Object.entries(table).flatMap(([words, entry]) => words.split(" ").map((word) => [word, entry])));
}

function changed(change: (all: string, argument: string | undefined) => string): Method {
  return (receiver, args) =>
    either(receiver.texts().map((all) => text(change(all, args.items()[0]?.literal), siteOfText(receiver))));
}

function trimmedStart(all: string, marks: string): string {
  const start = [...all].findIndex((character) => !marks.includes(character));
  return start < 0 ? "" : [...all].slice(start).join("");
}

function trimmedEnd(all: string, marks: string): string {
  return [...all].slice(0, [...all].findLastIndex((character) => !marks.includes(character)) + 1).join("");
}

function joined(values: Value, separator: Value): Value {
  if (!values.isCollection) return UNKNOWN;
  return concatenated(values.entries().flatMap(({ value }, at) => (at === 0 ? [value] : [separator, value])));
}

function joinedPath(parts: readonly Value[]): Value {
  const path = joined(list(parts), text("/"));
  return either(path.texts().map((all) => text(all.replace(/(?<!:)\/{2,}/g, "/"), siteOfText(path))));
}

function keys(receiver: Value): Value {
  return mapped(receiver, ({ name }) => (name === undefined ? UNKNOWN : text(name)));
}

function values(receiver: Value): Value {
  return mapped(receiver, ({ value }) => value);
}

function pairs(receiver: Value): Value {
  return mapped(receiver, ({ name, value }) => list([name === undefined ? UNKNOWN : text(name), value]));
}

function mapped(receiver: Value, map: (entry: Entry) => Value): Value {
  return receiver.isCollection
    ? list(distinctEntries(receiver).map((entry) => (entry.isSpread ? UNKNOWN : map(entry))))
    : UNKNOWN;
}

function eachResult(receiver: Value, args: Value, apply: Apply): Value[] {
  const callee = args.items().at(-1) ?? UNKNOWN;
  return distinctEntries(receiver).map(({ name, value, isSpread }, turn) => {
    const element = isSpread ? UNKNOWN : value;
    return apply(callee, name === undefined ? [element] : [text(name), element], turn);
  });
}
