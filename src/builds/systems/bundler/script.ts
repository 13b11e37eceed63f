/** Lists the calls in a Gemfile, gemspec or Rakefile. It is never run, so only what literals tell is seen. */
import { baseName, type RepoPath } from "../../../base/paths.ts";
import type { Diagnostic, Evidence } from "../../../graph/model.ts";
import type { SyntaxNode } from "../../../syntax/parse/node.ts";
import { parse } from "../../../syntax/parse/parser.ts";
import type { Project } from "../../manifests/project.ts";
import { COMPUTED, evaluate, type Value } from "./literals.ts";

export interface Script {
  /** In source order. A loop over literals gives its calls once for each. */
  readonly calls: readonly Call[];
  readonly diagnostics: readonly Diagnostic[];
}

export interface Call extends Place {
  /** Setting `spec.files` is a call of `files=`, and adding to it in any way is one of `files+=`. */
  readonly name: string;
  /** As written. */
  readonly receiver: string | undefined;
  /** The positional ones, as one list. */
  readonly args: Value;
  readonly options: ReadonlyMap<string, Value>;
  readonly evidence: Evidence;
}

export interface Place {
  /** The calls whose blocks hold it, outermost first. */
  readonly within: readonly Call[];
  /** It stands under an `if` or the like, or in a method. */
  readonly isConditional: boolean;
}

export const TOP: Place = { within: [], isConditional: false };

const CONDITION = /^((if|unless|rescue)(_modifier)?|case|case_match|conditional|method|binary)$/;
const ADDING = /^(push|append|unshift|prepend|concat)$/;
/** Past this many nodes, loops are no longer unrolled. */
const MAX_STEPS = 50_000;

export function scriptAt(project: Project, path: RepoPath): Promise<Script> {
  return project.cached(readScript, path);
}

async function readScript(project: Project, path: RepoPath): Promise<Script> {
  const text = project.text(path);
  if (text === undefined) return { calls: [], diagnostics: [] };
  const { root, diagnostics } = await parse("ruby", text);
  const reader = new ScriptReader(path);
  reader.visit(root, TOP);
  return { calls: reader.calls, diagnostics };
}

class ScriptReader {
  readonly calls: Call[] = [];
  private readonly path: RepoPath;
  private readonly variables: Map<string, Value>;
  private steps = 0;

  constructor(path: RepoPath) {
    this.path = path;
    this.variables = new Map(Object.entries({ __dir__: ["."], __FILE__: [baseName(path)] }));
  }

  visit(node: SyntaxNode | undefined, place: Place): void {
    if (!node) return;
    this.steps++;
    if (node.type === "call") this.visitCall(node, place);
    else if (node.type.endsWith("assignment")) this.visitAssignment(node, place);
    else if (node.type === "binary" && node.has("<<")) this.visitAddition(node, place);
    // A call without arguments, such as `gemspec`, looks like a variable.
    else if (node.type === "identifier" && !this.variables.has(node.text))
      this.note(node, node.text, undefined, [], place);
    else {
      const inner = CONDITION.test(node.type) ? { ...place, isConditional: true } : place;
      for (const child of node.children) this.visit(child, inner);
    }
  }

  private visitCall(node: SyntaxNode, place: Place): void {
    const [receiver, name = "", block] = [node.field("receiver"), node.field("method")?.text, node.field("block")];
    const args = node.field("arguments")?.children ?? [];
    if (ADDING.test(name) && receiver) {
      this.change(receiver, "+=", args, place);
      return;
    }
    const call = this.note(node, name, receiver, args, place);
    if (!block) return;
    const items = name === "each" ? evaluate(receiver, this.variables) : COMPUTED;
    const parameters = block.field("parameters")?.children ?? [];
    const canUnroll = parameters.length === 1 && this.steps < MAX_STEPS;
    for (const item of canUnroll ? items : COMPUTED) {
      const isPastLimit = this.steps >= MAX_STEPS;
      for (const { text } of parameters) this.variables.set(text, isPastLimit ? COMPUTED : [item]);
      this.visit(block.field("body"), { ...place, within: [...place.within, call] });
      if (isPastLimit) break;
    }
  }

  private visitAssignment(node: SyntaxNode, place: Place): void {
    const [left, right] = [node.field("left"), node.field("right")];
    if (left && right) this.change(left, node.field("operator")?.text ?? "=", [right], place);
    if (right?.type === "call") this.visit(right, place);
  }

  /** `t.libs << "lib" << "test"` */
  private visitAddition(node: SyntaxNode, place: Place): void {
    const added: SyntaxNode[] = [];
    let target: SyntaxNode | undefined = node;
    for (; target?.type === "binary" && target.has("<<"); target = target.field("left"))
      added.unshift(...target.fields("right"));
    if (target) this.change(target, "+=", added, place);
  }

  private change(target: SyntaxNode, operator: string, values: readonly SyntaxNode[], place: Place): void {
    const attribute = target.field("method")?.text;
    if (attribute) this.note(target, attribute + operator, target.field("receiver"), values, place);
    else {
      const isKnown = operator === "=" && !place.isConditional;
      this.variables.set(target.text, isKnown ? evaluate(values[0], this.variables) : COMPUTED);
    }
  }

  private note(
    node: SyntaxNode,
    name: string,
    receiver: SyntaxNode | undefined,
    given: readonly SyntaxNode[],
    place: Place,
  ): Call {
    const parts = given.flatMap((each) => (each.type === "hash" ? each.children : each));
    const read = (each: SyntaxNode | undefined): Value => evaluate(each, this.variables);
    const pairs = parts.filter(({ type }) => type === "pair");
    const call: Call = {
      ...place,
      name,
      receiver: receiver?.text,
      args: parts.filter(({ type }) => type !== "pair").flatMap(read),
      options: new Map(pairs.map((pair) => [read(pair.field("key"))[0] ?? "", read(pair.field("value"))])),
      evidence: { path: this.path, line: node.line },
    };
    this.calls.push(call);
    return call;
  }
}

/** What some calls leave in an attribute that holds a list. Nothing when they do not touch it. */
export function attributeIn(calls: readonly Call[], name: string, initial: Value = []): Value | undefined {
  const changes = calls.filter((call) => call.name.replace(/\W*=$/, "") === name && call.name !== name);
  const last = changes.findLastIndex((call) => call.name === `${name}=`);
  const added = changes.slice(Math.max(0, last)).flatMap((call) => (/\w\+?=$/.test(call.name) ? call.args : COMPUTED));
  return changes.length === 0 ? undefined : [...(last < 0 ? initial : []), ...added];
}
