/** The control and data dependences among the statements of one file, and slices of them, after GraphCoder. */
import { appendTo, getOrMake, unique } from "../../base/collections.ts";
import { ancestorsOf, nameDefinedBy, type Statement } from "./statements.ts";
import { depthChange, isName } from "./token-lines.ts";

/** From a header to what lies directly under it; from what may run just before; from a definition to its use. */
export type Dependence = "control" | "flow" | "data";

export interface SliceEdge {
  readonly kind: Dependence;
  readonly from: Statement;
  readonly to: Statement;
}

export interface Slice {
  /** In source order. */
  readonly statements: readonly Statement[];
  readonly edges: readonly SliceEdge[];
}

const MAX_HOPS = 5;
const MAX_STATEMENTS = 20;
/** How many statements are searched for the definitions that reach one use. */
const MAX_REACH = 100;

const ASSIGNMENT = /^[-+*/%&|^:]?=$/;
const AFTER_TARGET = new Set([",", ":", ")", "]", "}"]);
const AFTER_BINDING = new Set(["->", "=>", "|"]);
const LOOP_BINDERS = new Set(["in", "of", ":"]);
const PASSING_WORDS = new Set(["return", "throw", "yield", "delete", "goto"]);

export class StatementGraph {
  readonly statements: readonly Statement[];
  readonly #predecessors = new Map<Statement, Statement[]>();
  readonly #sources = new Map<Statement, readonly Statement[]>();
  readonly #defined = new Map<Statement, readonly string[]>();

  constructor(statements: readonly Statement[]) {
    this.statements = statements;
    const blocks = [statements.filter(({ parent }) => !parent), ...statements.map(({ children }) => children)];
    const exits = new Map<Statement, Statement | undefined>();
    for (const block of blocks) this.#addFlow(block, exits);
  }

  /** The last statement that starts on this line or before it. */
  statementAt(line: number): Statement | undefined {
    let low = 0;
    for (let high = this.statements.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if ((this.statements[middle]?.startLine ?? 0) <= line) low = middle + 1;
      else high = middle;
    }
    return this.statements[low - 1];
  }

  /** What leads up to a statement, with or without the statement itself. Nothing below it is taken in. */
  slice(anchor: Statement, extent: "with" | "without"): Slice {
    const members = new Set<Statement>();
    for (const statement of this.#leadingUpTo(anchor)) {
      const sources = this.#sourcesOf(statement).flatMap((source) => [source, source.parent ?? source]);
      for (const member of [statement, ...ancestorsOf(statement), ...sources])
        if (members.size < MAX_STATEMENTS) members.add(member);
    }
    if (extent === "without") members.delete(anchor);
    const statements = [...members].sort((left, right) => left.id - right.id);
    return { statements, edges: statements.flatMap((to) => this.#edgesTo(to).filter(({ from }) => members.has(from))) };
  }

  /** `exits` holds where control goes once a header's block is done, and outer blocks come first. */
  #addFlow(block: readonly Statement[], exits: Map<Statement, Statement | undefined>): void {
    const flow = (from: Statement, to: Statement | undefined): void => to && appendTo(this.#predecessors, to, from);
    const owner = block[0]?.parent;
    if (owner) flow(owner, block[0]);
    const end = owner?.kind === "loop" ? owner : owner?.kind === "definition" ? undefined : owner && exits.get(owner);
    let [next, after] = [end, end];
    for (const statement of block.toReversed()) {
      exits.set(statement, after);
      const isJump = statement.kind === "break" || statement.kind === "continue";
      const loop = isJump ? ancestorsOf(statement).find(({ kind }) => kind === "loop") : undefined;
      flow(statement, !loop ? next : statement.kind === "break" ? exits.get(loop) : loop);
      next = statement;
      if (statement.kind !== "clause") after = statement;
    }
  }

  /** Breadth first against the flow, and nearest first within each hop. */
  #leadingUpTo(anchor: Statement): Statement[] {
    const reached = [anchor];
    let front = [anchor];
    for (let hop = 1; hop <= MAX_HOPS && reached.length < MAX_STATEMENTS; hop++) {
      front = unique(front.flatMap((statement) => this.#predecessors.get(statement) ?? []))
        .filter((each) => each.id < anchor.id && each.kind !== "definition" && !reached.includes(each))
        .sort((left, right) => right.id - left.id);
      reached.push(...front.slice(0, MAX_STATEMENTS));
    }
    return reached;
  }

  #edgesTo(to: Statement): SliceEdge[] {
    const edges = (kind: Dependence, starts: readonly Statement[]): SliceEdge[] =>
      starts.map((from) => ({ kind, from, to }));
    return [
      ...edges("control", to.parent ? [to.parent] : []),
      ...edges("flow", this.#predecessors.get(to) ?? []),
      ...edges("data", this.#sourcesOf(to)),
    ];
  }

  /** The earlier statements whose definitions reach this one's uses, nearest first. */
  #sourcesOf(user: Statement): readonly Statement[] {
    return getOrMake(this.#sources, user, () => {
      const sources = new Set<Statement>();
      const owners = ancestorsOf(user);
      const seen = new Set([user]);
      const queue = [{ statement: user, wanted: unique(user.tokens.filter(isName)) }];
      for (const { statement, wanted } of queue) {
        for (const before of this.#predecessors.get(statement) ?? []) {
          if (before.id > user.id || seen.has(before) || seen.size > MAX_REACH) continue;
          seen.add(before);
          // Only the code within a definition sees its parameters.
          const defined =
            before.kind === "definition" && owners.includes(before) ? before.tokens : this.#namesOf(before);
          const isSource = defined.some((name) => wanted.includes(name));
          if (isSource) sources.add(before);
          const rest = isSource ? wanted.filter((name) => !defined.includes(name)) : wanted;
          if (rest.length > 0) queue.push({ statement: before, wanted: rest });
        }
      }
      return [...sources].sort((left, right) => right.id - left.id);
    });
  }

  #namesOf(statement: Statement): readonly string[] {
    return getOrMake(this.#defined, statement, () => namesDefinedBy(statement));
  }
}

function namesDefinedBy(statement: Statement): string[] {
  const { kind, tokens } = statement;
  if (kind === "import") return [];
  if (kind === "definition") return [nameDefinedBy(statement) ?? ""];
  const assignment = assignmentIn(statement);
  const isDeclaration = assignment < 0 && isName(tokens.at(-3)) && !PASSING_WORDS.has(tokens[0] ?? "");
  return tokens.filter((token, at) => {
    const [before, after = ""] = [tokens[at - 1], tokens[at + 1]];
    if (!isName(token)) return false;
    if (at < assignment) return at === assignment - 1 || AFTER_TARGET.has(after);
    const isCaught = kind === "clause" && isName(before) && after === ")";
    return (
      before === "as" || isCaught || (isDeclaration && after === ";") || (AFTER_BINDING.has(after) && kind === "branch")
    );
  });
}

/** Where the targets of a statement end. An `=` among the arguments of a call only names one of them. */
function assignmentIn({ kind, tokens }: Statement): number {
  if (kind === "loop") return tokens.findIndex((token) => ASSIGNMENT.test(token) || LOOP_BINDERS.has(token));
  let depth = 0;
  return tokens.findIndex((token) => {
    depth += depthChange(token);
    return depth === 0 && ASSIGNMENT.test(token);
  });
}
