/**
 * Works out what a script declares by following its literal parts: variables, lists, conditions and its own functions.
 *
 * Invariant: nothing is executed, and the work is bounded. Where a condition is unknown, both branches are followed,
 * and what they assign becomes unknown.
 */

import { ROOT } from "../../../base/paths.ts";
import type { Evidence } from "../../../graph/model.ts";
import { functionOf, methodOf, operate } from "./library.ts";
import { type GradleProject, partOfFile, type Setting } from "./project.ts";
import type { Argument, Block, Call, Conditional, Reference, Syntax } from "./syntax.ts";
import {
  type Closure,
  concatenate,
  type Given,
  type Handle,
  is,
  isFile,
  pathOf,
  plain,
  type Scope,
  type Step,
  table,
  textOf,
  truthOf,
  type Value,
} from "./values.ts";

export interface Invocation {
  readonly owner: Value;
  readonly name: string;
  /** A type argument comes last, as its name. */
  readonly args: readonly Given[];
  readonly block: Closure | undefined;
  readonly scope: Scope;
  readonly evidence: Evidence;
}

/** Gradle's side of a script. */
export interface Host {
  /** Gives nothing for a call that is not Gradle's own. */
  call(invocation: Invocation): { readonly value: Value } | undefined;
  record(project: GradleProject, setting: Setting): void;
}

const MAX_STEPS = 2_000_000;
const MAX_DEPTH = 300;
const MAX_RECURSION = 6;
/** These name an element of a container. */
const ELEMENT = /^(named|getByName|findByName|create|register|maybeCreate|get|task)$/;
/** These configure or give the object that they are called on. */
const SAME = /^(get|configure|configureEach|all|apply|run|also|let)$/;
/** Blocks that run only with their task. */
const ACTION = /^do(First|Last)$/;

export class Interpreter {
  private readonly host: Host;
  private steps = 0;
  private depth = 0;
  private readonly running: Block[] = [];
  /** Set from a `return` until its block ends. One in doubt does not stop the block, but leaves its value unknown. */
  private returned: { readonly value: Value; readonly isCertain: boolean } | undefined;
  private doubtAtEntry: Evidence | undefined;
  /** Whether some of the work was cut off. */
  exhausted = false;

  constructor(host: Host) {
    this.host = host;
  }

  run({ body, scope }: Closure, args: readonly Value[], changes: Partial<Scope> = {}): Value {
    if (this.running.filter((block) => block === body).length >= MAX_RECURSION) return this.giveUp();
    const names = body.parameters.length > 0 ? body.parameters : ["it"];
    const variables = new Map(names.map((name, index) => [name, args[index]]));
    const inner = { ...scope, variables, outer: scope, ...changes };
    const outside = [this.returned, this.doubtAtEntry] as const;
    [this.returned, this.doubtAtEntry] = [undefined, inner.doubt];
    this.running.push(body);
    const value = this.resultOr(this.sequence(body.statements, inner));
    this.running.pop();
    [this.returned, this.doubtAtEntry] = outside;
    return value;
  }

  /** Runs a block that configures `target`. */
  configure(target: Value, block: Closure, doubt: Evidence | undefined): Value {
    if (is(target, "project")) return this.run(block, [target], { project: target, receiver: undefined, doubt });
    if (is(target, "handle")) return this.run(block, [target], { receiver: target, doubt });
    return this.run(block, [target], is(target, "table") ? { receiver: target, doubt } : { doubt });
  }

  private giveUp(): undefined {
    this.exhausted = true;
  }

  private resultOr(last: Value): Value {
    return this.returned ? this.returned.value : last;
  }

  private sequence(statements: readonly Syntax[], scope: Scope): Value {
    let value: Value;
    // A function may be called above its declaration.
    const functions = statements.filter((each) => each.kind === "declaration" && each.value.kind === "block");
    for (const statement of [...functions, ...statements]) {
      if (this.returned?.isCertain) break;
      value = this.evaluate(statement, scope);
      if (statement.kind === "call" || statement.kind === "reference") this.record(value, scope);
    }
    return value;
  }

  private record(value: Value, { script, doubt }: Scope): void {
    if (is(value, "handle")) this.host.record(value.project, { steps: value.steps, script, doubt });
  }

  private evaluate(syntax: Syntax, scope: Scope): Value {
    if (++this.steps > MAX_STEPS || this.depth > MAX_DEPTH) return this.giveUp();
    this.depth++;
    const value = this.valueOf(syntax, scope);
    this.depth--;
    return value;
  }

  private valueOf(syntax: Syntax, scope: Scope): Value {
    switch (syntax.kind) {
      case "unknown":
        return undefined;
      case "constant":
        return syntax.value;
      case "template":
        return concatenate(syntax.parts.map((part) => this.evaluate(part, scope)));
      case "reference":
        return this.read(syntax, scope);
      case "call":
        return this.call(syntax, scope);
      case "list": {
        const items = this.given(syntax.items, scope);
        if (items[0]?.label === undefined) return items.map(({ value }) => value);
        return table(items.map(({ label = "", value }) => [label, value]));
      }
      case "block":
        return { kind: "closure", body: syntax, scope };
      case "operation":
        return operate(syntax.operator, this.evaluate(syntax.left, scope), this.evaluate(syntax.right, scope));
      case "conditional":
        return this.choose(syntax, scope);
      case "sequence":
        return this.sequence(syntax.steps, within(scope));
      case "declaration":
        scope.variables.set(syntax.name, this.evaluate(syntax.value, scope));
        return undefined;
      case "assignment":
        return this.assign(syntax.target, this.evaluate(syntax.value, scope), syntax.line, scope);
      case "object": {
        const object = table();
        this.sequence(syntax.body.statements, { ...scope, variables: object.entries, outer: scope });
        return object;
      }
      case "return": {
        const value = this.evaluate(syntax.value, scope);
        const isCertain = scope.doubt === this.doubtAtEntry;
        this.returned = { value: isCertain && !this.returned ? value : undefined, isCertain };
        return undefined;
      }
    }
  }

  private choose({ condition, branches, line }: Conditional, scope: Scope): Value {
    const truth = truthOf(this.evaluate(condition, scope));
    if (truth !== undefined) return this.evaluate(branches[truth ? 0 : 1], scope);
    const [first, second] = branches.map((branch) =>
      this.evaluate(branch, { ...within(scope), doubt: { path: scope.script, line } }),
    );
    return first === second ? first : undefined;
  }

  private given(args: readonly Argument[], scope: Scope): Given[] {
    return args.map(({ label, value, line }) => ({
      label,
      value: this.evaluate(value, scope),
      evidence: { path: scope.script, line },
    }));
  }

  private read(reference: Reference, scope: Scope): Value {
    const name = textOf(this.evaluate(reference.name, scope));
    if (name === undefined) return undefined;
    if (reference.owner) return memberOf(this.evaluate(reference.owner, scope), name);
    const declaring = scopeOf(name, scope);
    const declared = declaring?.variables.get(name);
    const property = scope.project.get(name);
    // Convention plugins fetch a catalog by some typed look-up, and name the variable after it.
    if (declaring) return is(declared, "handle") && is(property, "table") ? property : declared;
    if (is(scope.receiver, "table") && scope.receiver.entries.has(name)) return scope.receiver.entries.get(name);
    return property === null ? below(receiverOf(scope), { name, args: [] }) : property;
  }

  private assign(target: Reference, value: Value, line: number, scope: Scope): Value {
    const name = textOf(this.evaluate(target.name, scope));
    if (name === undefined) return value;
    const declaring = target.owner ? undefined : scopeOf(name, scope);
    const owner = target.owner ? this.evaluate(target.owner, scope) : (scope.receiver ?? scope.project);
    const settle = (old: Value): Value => {
      const isInDoubt = scope.doubt !== declaring?.doubt && old !== null && old !== value;
      return isInDoubt && !Array.isArray(value) ? undefined : value;
    };
    if (declaring) declaring.variables.set(name, settle(declaring.variables.get(name)));
    else if (is(owner, "project")) owner.set(name, settle(owner.property(name)));
    else if (is(owner, "table"))
      owner.entries.set(name, settle(owner.entries.has(name) ? owner.entries.get(name) : null));
    else if (is(owner, "handle")) {
      this.record(below(owner, { name, args: [{ value, evidence: { path: scope.script, line } }] }), scope);
    }
    return value;
  }

  private call({ callee, args: written, type, line }: Call, scope: Scope): Value {
    const evidence = { path: scope.script, line };
    const explicit = callee.owner && this.evaluate(callee.owner, scope);
    const name = textOf(this.evaluate(callee.name, scope)) ?? "";
    const all = this.given(written, scope);
    const last = all.at(-1)?.value;
    const block = is(last, "closure") ? last : undefined;
    const args = block ? all.slice(0, -1) : all;
    const values = args.map(({ value }) => value);

    const declared = callee.owner ? memberOf(explicit, name) : this.read(callee, scope);
    if (is(declared, "closure")) {
      const { project, receiver, doubt } = scope;
      const target = is(explicit, "project") ? { project: explicit, receiver: undefined } : { project, receiver };
      return this.run(declared, [...values, block], { ...target, doubt });
    }
    const owner = callee.owner ? explicit : (scope.receiver ?? scope.project);
    const typed = type ? [...args, { label: "type", value: type, evidence }] : args;
    const invocation = { owner, name, args: typed, block, scope, evidence };
    const result = this.host.call(invocation);
    if (result) return result.value;
    if (block && args.length === 0 && SAME.test(name)) {
      const value = owner === null ? null : this.configure(owner, block, scope.doubt);
      return name === "let" || name === "run" ? value : owner;
    }
    const made = callee.owner ? undefined : functionOf(name, values);
    if (made !== undefined) return made;
    if (is(owner, "project")) return this.callUnknown(handleOf(owner), invocation);
    if (is(owner, "handle") && !/^(each|forEach)$/.test(name)) return this.callUnknown(owner, invocation);
    return methodOf(owner, name, values, block && ((...items) => this.run(block, items, { doubt: scope.doubt })));
  }

  private callUnknown(owner: Handle, { name, args, block, scope }: Invocation): Value {
    const element = ELEMENT.test(name) ? textOf(args[0]?.value) : undefined;
    let handle = below(owner, element === undefined ? { name, args } : { name: element, args: args.slice(1) });
    if (name === "get" && args.length === 0) handle = owner;
    // `mainClass.set(x)` is `mainClass = x`.
    const property = name === "set" ? owner.steps.at(-1) : undefined;
    if (property) handle = below({ ...owner, steps: owner.steps.slice(0, -1) }, { name: property.name, args });
    if (!block || ACTION.test(name)) return handle;
    this.record(handle, scope);
    this.configure(handle, block, scope.doubt);
    return handle;
  }
}

function memberOf(owner: Value, name: string): Value {
  if (is(owner, "handle"))
    return name === "projectDirectory" ? owner.project.get(name) : below(owner, { name, args: [] });
  if (is(owner, "project")) {
    const value = owner.get(name);
    return value === null ? below(handleOf(owner), { name, args: [] }) : value;
  }
  if (is(owner, "table") && owner.entries.has(name)) return owner.entries.get(name);
  const value = plain(owner);
  if (is(value, "project")) return name === "dependencyProject" ? value : memberOf(value, name);
  const file = isFile(value) ? pathOf(value, ROOT) : undefined;
  if (file !== undefined) return partOfFile(file, name);
  return /^(orNull|isPresent|requiredVersion|values)$/.test(name) ? methodOf(owner, name, []) : undefined;
}

function within(outer: Scope): Scope {
  return { ...outer, variables: new Map(), outer };
}

function scopeOf(name: string, scope: Scope): Scope | undefined {
  let found: Scope | undefined = scope;
  while (found && !found.variables.has(name)) found = found.outer;
  return found;
}

function receiverOf({ receiver, project }: Scope): Handle {
  return is(receiver, "handle") ? receiver : handleOf(project);
}

function handleOf(project: GradleProject): Handle {
  return { kind: "handle", project, steps: [] };
}

/** The first steps of a very long chain say all that is read from it. */
function below(handle: Handle, step: Step): Handle {
  return handle.steps.length > 50 ? handle : { ...handle, steps: [...handle.steps, step] };
}
