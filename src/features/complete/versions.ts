/** The ways to show more or less of one definition. */
import { unique } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import { isCallableKind, type LineRange } from "../../graph/model.ts";
import type { Declared, Entity } from "../../link/index.ts";
import type { Cursor } from "./cursor.ts";
import type { Query } from "./query.ts";
import type { Definition } from "./result.ts";
import type { CompletionView } from "./sources.ts";

export interface Versions {
  /** How many parts it has beyond its signature: members, or a body. */
  readonly parts: number;
  /** How many of them it gets before the next definition has its turn. */
  readonly leastParts: number;
  /** Reads nothing more from the index. */
  withParts(count: number): Definition;
}

export interface Setting extends CompletionView {
  readonly cursor: Cursor;
  readonly query: Query;
  /** What the prompt shows of the unfinished file anyway. */
  readonly shown: LineRange;
}

/** Those of the unfinished file, apart from its imports. */
export interface Names {
  readonly inSlice: ReadonlySet<string>;
  readonly inFile: ReadonlySet<string>;
  /** The start of the name that is being typed, in lower case. */
  readonly begun: string;
}

type Purpose = Pick<Definition, "kind" | "reason">;

const MAX_MEMBERS = 60;
const LEAST_MEMBERS = 3;
const MEMBERS_OF_UNUSED_MODULE = 10;
const LONGEST_BODY = 40;
const LONGEST_SIGNATURE = 12;

export async function versionsOf(entity: Entity, purpose: Purpose, names: Names, setting: Setting): Promise<Versions> {
  const { quoter } = setting;
  const { kind, name, path, position } = entity;
  const facts = { ...purpose, node: nodeOf(entity, setting), name, path };
  const head = kind === "file" ? undefined : await quoter.quote(path, signatureOf(entity));
  if (head && (isCallableKind(kind) || entity.members.length === 0)) {
    const whole = await quoter.quote(path, position);
    const hasBody = whole.text !== head.text && whole.endLine - whole.startLine < LONGEST_BODY;
    return {
      parts: hasBody ? 1 : 0,
      leastParts: 0,
      withParts: (count) =>
        count > 0 ? { ...facts, extent: "body", ...whole } : { ...facts, extent: "signature", ...head },
    };
  }

  const members = await Promise.all(
    membersWorthShowing(entity, purpose, names, setting).map(async (member) => ({
      node: nodeOf(member, setting),
      path: member.path,
      ...(await quoter.quote(member.path, signatureOf(member))),
    })),
  );
  return {
    parts: members.length,
    leastParts: Math.min(members.length, LEAST_MEMBERS),
    withParts(count) {
      const shown = members
        .slice(0, count)
        .sort((left, right) => compareText(left.path, right.path) || left.startLine - right.startLine);
      const here = [...(head ? [head] : []), ...shown.filter((member) => member.path === path)];
      // Members may share a line with each other, or with the head, as the fields of a record do.
      const texts = unique(shown.map(({ text }) => text)).filter((text) => !head?.text.includes(text));
      return {
        ...facts,
        extent: "outline",
        startLine: here[0]?.startLine ?? 1,
        endLine: Math.max(1, ...here.map(({ endLine }) => endLine)),
        text: [...(head ? [head.text] : []), ...texts].join("\n"),
        members: unique(shown.map(({ node }) => node)),
      };
    },
  };
}

export function isBegun(name: string, begun: string): boolean {
  return begun !== "" && name.toLowerCase().startsWith(begun);
}

/** Those that fit what is typed come first, and then those that the file has used before. */
function membersWorthShowing(
  entity: Entity,
  { kind }: Purpose,
  { inFile, begun }: Names,
  { cursor, shown }: Setting,
): Declared[] {
  // A type's own code may lie in several files, as that of a C++ class or a partial one does.
  const isOwnType = entity.kind !== "file" && entity.members.some(({ path }) => path === cursor.path);
  const isUsable = ({ path, position: { line }, isPrivate }: Declared): boolean =>
    path === cursor.path ? line < shown.startLine || line > shown.endLine : isOwnType || !isPrivate;
  const rankOf = ({ name }: Declared): number => {
    if (kind === "receiver" && isBegun(name, begun)) return 0;
    return inFile.has(name) ? 1 : /^[_#](?!_init|_construct)/.test(name) ? 3 : 2;
  };
  const isWholeModule = entity.kind === "file" && kind === "imported";
  return entity.members
    .filter(isUsable)
    .sort((left, right) => rankOf(left) - rankOf(right))
    .slice(0, isWholeModule ? MEMBERS_OF_UNUSED_MODULE : MAX_MEMBERS);
}

/** From the line of the name, so without annotations. Of a long initial value only the start is kept. */
function signatureOf({ kind, position: { line, signatureEndLine } }: Declared): LineRange {
  const most = kind === "field" || kind === "variable" ? 1 : LONGEST_SIGNATURE;
  return { startLine: line, endLine: Math.max(line, Math.min(signatureEndLine, line + most - 1)) };
}

/** What has no node of its own goes by the one on its line, or else by its file. */
function nodeOf({ kind, name, path, position }: Declared, { symbolsIn }: CompletionView): string {
  const onLine = kind === "file" ? [] : symbolsIn(path).filter(({ line }) => line === position.line);
  return (onLine.find((symbol) => symbol.name === name) ?? onLine[0])?.id ?? path;
}
