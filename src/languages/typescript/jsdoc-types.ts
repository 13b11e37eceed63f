/**
 * Reads a type as JSDoc writes it: names, `typeof`, `import("m").T`, type arguments, arrays, unions and object types.
 * One of any other form counts as not written.
 */
import {
  type Expression,
  generic,
  instance,
  type RecordMember,
  record,
  type Space,
  typeOf,
  UNKNOWN,
  union,
} from "../../syntax/facts/expressions.ts";
import { importSpecifier } from "./imports.ts";
import { arrayType, PRIMITIVE_TYPES } from "./values.ts";
import type { Walk } from "./walk.ts";

/** Marks of nullability and of being optional are skipped, like the star that starts a line. */
const TOKEN = /import\(["'][^"']+["']\)|[\p{ID_Continue}$]+|\[\]|\.?<|[^\s?!=]/gu;
const LINE_START = /\n\s*\*/g;

export function readDocType(walk: Walk, written: string, line: number): Expression | undefined {
  const { facts } = walk;
  const tokens = (written.replace(LINE_START, " ").match(TOKEN) ?? []).reverse();
  const next = (): string => tokens.pop() ?? "";
  const accept = (token: string): boolean => tokens.at(-1) === token && next() === token;
  const separated = (separator: string, read: () => Expression): Expression[] => {
    const parts = [read()];
    while (accept(separator)) parts.push(read());
    return parts;
  };

  const readObject = (): Expression => {
    const members: RecordMember[] = [];
    while (tokens.length > 0 && !accept("}")) {
      const name = next();
      if (accept(":")) members.push({ name, value: instance(readUnion()) });
    }
    return record(members);
  };
  const readHead = (space: Space): Expression => {
    const text = next();
    if (text === "{") return readObject();
    if (text === "typeof") return typeOf(readPath("value"));
    if (text.startsWith("import(")) return importSpecifier(walk, text.slice('import("'.length, -2), { line });
    if (text === "Object") return tokens.length === 0 ? UNKNOWN : facts.silentName({ text: "Record", line }, space);
    return PRIMITIVE_TYPES.get(text) ?? (/^[\p{ID_Start}_$]/u.test(text) ? facts.name({ text, line }, space) : UNKNOWN);
  };
  const readPath = (space: Space): Expression => {
    let path = readHead(space);
    while (accept(".")) path = facts.member(path, { text: next(), line }, space);
    return path;
  };
  const readTerm = (): Expression => {
    let type = readPath("type");
    if (accept("<") || accept(".<")) {
      type = generic(type, separated(",", readUnion));
      accept(">");
    }
    while (accept("[]")) type = arrayType(type);
    return type;
  };
  const readUnion = (): Expression => union(separated("|", readTerm));

  const type = readUnion();
  return tokens.length === 0 && type !== UNKNOWN ? type : undefined;
}
