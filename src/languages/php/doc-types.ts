/** Reads the types that PHPDoc, PHPStan and Psalm write in docblocks. */
import {
  type Expression,
  first,
  generic,
  instance,
  intersection,
  type RecordMember,
  record,
  signature,
  tuple,
  UNKNOWN,
  union,
} from "../../syntax/facts/expressions.ts";
import { Scanner } from "../../syntax/text/scanner.ts";
import type { DocTag } from "./doc-comments.ts";
import { arrayOf, classNameOf } from "./standard.ts";
import { visitTypeName } from "./types.ts";
import type { Walk } from "./walk.ts";

const NAME = /\$this\b|[\\\p{L}_][\\\p{L}\w-]*/uy;
const LITERAL = /'[^'\n]*'|"[^"\n]*"|-?[\d.]+|\*|\.\.\./y;
const ARRAY_NAME = /^(?:(?:non-empty-)?(?:array|list)|iterable)$/i;
/** With one type argument, these leave out the key. */
const KEYED_NAME = /^\\?(?:Traversable|Iterator|IteratorAggregate|Generator|ArrayIterator|ArrayObject)$/;
const MAX_DEPTH = 20;

/** A cursor in the text of one tag. */
export class DocReader {
  private readonly walk: Walk;
  private readonly tag: DocTag;
  private readonly scanner: Scanner;
  private depth = 0;

  constructor(walk: Walk, tag: DocTag) {
    this.walk = walk;
    this.tag = tag;
    this.scanner = new Scanner(tag.text);
  }

  /** Consumes what a sticky pattern matches after any white space. */
  take(pattern: RegExp): string | undefined {
    const start = this.scanner.at;
    this.scanner.take(/\s*/y);
    const text = this.scanner.take(pattern);
    if (text === undefined) this.scanner.at = start;
    return text;
  }

  /** The name of a variable or parameter, with its `$`. */
  variable(): string | undefined {
    this.take(/&?\s*(?:\.\.\.)?/y);
    return this.take(/\$[\p{L}\w]+/uy);
  }

  type(): Expression {
    if (this.depth >= MAX_DEPTH) return UNKNOWN;
    this.depth++;
    const parts = [this.intersection()];
    while (this.take(/\|/y)) parts.push(this.intersection());
    this.depth--;
    return union(parts);
  }

  private intersection(): Expression {
    const parts = [this.arrayType()];
    while (this.take(/&(?!\s*[$.])/y)) parts.push(this.arrayType());
    return intersection(parts);
  }

  private arrayType(): Expression {
    this.take(/\?/y);
    let type = this.take(/\(/y) ? this.bracketed() : this.named();
    for (let depth = 0; depth < MAX_DEPTH && this.scanner.take(/\[\]/y); depth++) type = arrayOf(UNKNOWN, type);
    return type;
  }

  /** A conditional type, `($x is null ? A : B)`, is known only when one of its outcomes is a plain value. */
  private bracketed(): Expression {
    const isConditional = this.take(/\$?\w+\s+is\s[^?]*\?/y);
    const type = this.type();
    const other = isConditional && this.take(/:/y) ? this.type() : UNKNOWN;
    this.take(/\)/y);
    return type === UNKNOWN || other === UNKNOWN ? first(type, other) : UNKNOWN;
  }

  private named(): Expression {
    const name = this.take(NAME);
    if (name === undefined || this.scanner.take(/::[\w*]+/y)) {
      if (name === undefined) this.take(LITERAL);
      return UNKNOWN;
    }
    if (this.scanner.take(/\{/y)) return this.shape();
    if (/^\\?(?:callable|Closure)$/.test(name) && this.scanner.take(/\(/y)) return this.callable();
    const args = this.scanner.take(/</y) ? this.list(/>/y, () => this.typeArgument()) : [];
    const [key = UNKNOWN, element = UNKNOWN] = args.length === 1 ? [UNKNOWN, ...args] : args;
    if (ARRAY_NAME.test(name)) return arrayOf(key, element);
    if (name === "class-string") return classNameOf(element);
    const base = visitTypeName(this.walk, { text: name, line: this.tag.line });
    if (base === UNKNOWN || base.kind === "self") return base;
    return generic(base, args.length === 1 && KEYED_NAME.test(name) ? [key, element] : args);
  }

  private typeArgument(): Expression {
    this.take(/(?:co|contra)variant\s/y);
    return this.type();
  }

  private shape(): Expression {
    const members = this.list(/\}/y, (): RecordMember => {
      const key = this.take(/(?:[\w-]+|'[^']*'|"[^"]*")\??\s*:(?!:)/y) ?? "";
      return { name: key.replace(/['"?:\s]/g, ""), value: this.type() };
    });
    if (members.every(({ name }, index) => !name || name === String(index))) {
      return tuple(members.map(({ value }) => value));
    }
    return record(members.map(({ name, value }) => ({ name, value: instance(value) })));
  }

  private callable(): Expression {
    const parameters = this.list(/\)/y, () => {
      const type = this.type();
      this.variable();
      this.take(/=/y);
      return { name: "", type };
    });
    return signature({ parameters, type: this.take(/:/y) ? this.type() : UNKNOWN });
  }

  private list<T>(close: RegExp, read: () => T): T[] {
    const items: T[] = [];
    while (!this.take(close)) {
      items.push(read());
      if (this.take(/,/y)) continue;
      this.take(close);
      break;
    }
    return items;
  }
}

/** The type in the first of the tags. */
export function documentedType(walk: Walk, [tag]: readonly DocTag[]): Expression {
  return tag ? new DocReader(walk, tag).type() : UNKNOWN;
}

/** The types in tags such as `@param Shop $shop`, by variable. One that names no variable has the empty key. */
export function documentedVariables(walk: Walk, tags: readonly DocTag[]): Map<string, Expression> {
  const types = new Map<string, Expression>();
  for (const tag of tags) {
    const reader = new DocReader(walk, tag);
    const leading = reader.take(/\$(?!this\b)[\p{L}\w]+/uy);
    const type = reader.type();
    const name = leading ?? reader.variable() ?? "";
    types.set(name, first(types.get(name) ?? UNKNOWN, type));
  }
  return types;
}
