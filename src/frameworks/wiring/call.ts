/** A call or an annotation, as a rule sees it. */
import type { Declaration } from "../../syntax/facts/facts.ts";
import { ABSENT, type Site, type Value } from "./value.ts";

export class Call {
  readonly callee: Value;
  /** The last word of the called name, as it is written. */
  readonly word: string;
  readonly receiver: Value;
  /** Whether the receiver is written out. */
  readonly hasReceiver?: boolean;
  /** A collection of all the arguments. A block or trailing lambda is the last. */
  readonly all: Value;
  /** A list with some value of each. */
  readonly typeArguments?: Value;
  readonly site: Site;
  /** What an annotation or decorator stands on. */
  readonly target?: Declaration;
  /** The parameter of `target` that it marks. */
  readonly parameter?: string;
  /** The call that it is an argument of. That is made later, so only a deferred report can see it. */
  outer?: Call;

  constructor(
    parts: Pick<
      Call,
      "callee" | "word" | "receiver" | "hasReceiver" | "all" | "typeArguments" | "site" | "target" | "parameter"
    >,
  ) {
    this.callee = parts.callee;
    this.word = parts.word;
    this.receiver = parts.receiver;
    this.hasReceiver = parts.hasReceiver;
    this.all = parts.all;
    this.typeArguments = parts.typeArguments;
    this.site = parts.site;
    this.target = parts.target;
    this.parameter = parts.parameter;
  }

  /** The qualified name of what is called, if that lies outside the repository; else empty. */
  get name(): string {
    return this.callee.name;
  }

  /** The arguments that have no name. */
  get args(): Value[] {
    return this.all.entries().flatMap(({ name, value }) => (name === undefined ? value : []));
  }

  /** The argument that has one of these names, or else stands at this place. From the end, if that is negative. */
  arg(index: number, ...names: readonly string[]): Value {
    const named = this.option(...names);
    return named === ABSENT ? (this.args.at(index) ?? ABSENT) : named;
  }

  option(...names: readonly string[]): Value {
    return this.all.entries().findLast(({ name }) => name !== undefined && names.includes(name))?.value ?? ABSENT;
  }
}
