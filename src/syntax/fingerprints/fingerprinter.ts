/** Notes each function while an extractor declares it, so that fingerprints need no parse and no rules of their own. */
import { isCallableKind } from "../../graph/model.ts";
import type { Expression } from "../facts/expressions.ts";
import type { Declaration, Outline } from "../facts/facts.ts";
import { type DeclarationSpec, FactsBuilder } from "../facts/facts-builder.ts";
import type { SyntaxNode } from "../parse/node.ts";
import { type PackedFingerprints, packFingerprints, type ReadFunction } from "./fingerprints.ts";
import { readFunction } from "./logical-lines.ts";

interface Noted {
  /** The declaration, after any decorators that the grammar makes its siblings. */
  readonly nodes: readonly SyntaxNode[];
  readonly body: SyntaxNode;
  readonly locals: Set<string>;
}

/** A function is read again for each one around it. Those inside more than this many are read only as part of them. */
const MAX_ENCLOSING_FUNCTIONS = 6;

export class Fingerprinter extends FactsBuilder {
  private readonly functions = new Map<Declaration, Noted>();

  override declare(spec: DeclarationSpec): Declaration {
    const declaration = super.declare(spec);
    const { kind, node, firstNode = node, body, hidden, wrapsCode } = spec;
    const isFunction = wrapsCode || (isCallableKind(kind) && kind !== "macro");
    if (body && isFunction && !hidden && this.enclosingFunctions().length <= MAX_ENCLOSING_FUNCTIONS)
      this.functions.set(declaration, {
        nodes: siblingsFrom(firstNode, node),
        body,
        locals: new Set(),
      });
    return declaration;
  }

  override bind(name: string, value: Expression, scope = this.scope): void {
    super.bind(name, value, scope);
    if (value.kind === "variable") for (const { locals } of this.enclosingFunctions()) locals.add(name);
  }

  /** `written` is the file's text, and `parsed` what its language made of that for the parser. */
  fingerprints({ declarations }: Outline, written: string, parsed: string): PackedFingerprints {
    const lostBefore = written === parsed ? [] : lostCharacters(written, parsed);
    const read: ReadFunction[] = [];
    for (const [index, declaration] of declarations.entries()) {
      const noted = this.functions.get(declaration);
      if (!noted) continue;
      const { startLine, endLine } = declaration.position;
      const { nodes, body, locals } = noted;
      const isTest = isTestCode(declaration);
      const lost = (lostBefore[endLine] ?? 0) - (lostBefore[body.line - 1] ?? 0);
      read.push({ index, startLine, endLine, isTest, lost, text: readFunction(nodes, body, locals, this.syntax) });
    }
    return packFingerprints(read);
  }

  private enclosingFunctions(): Noted[] {
    const enclosing: Noted[] = [];
    for (let owner: Declaration | undefined = this.current; owner; owner = owner.parent) {
      const noted = this.functions.get(owner);
      if (noted) enclosing.push(noted);
    }
    return enclosing;
  }
}

function siblingsFrom(first: SyntaxNode, last: SyntaxNode): SyntaxNode[] {
  const nodes = [last];
  for (let node = last.previous; node && node.start >= first.start; node = node.previous) nodes.unshift(node);
  return nodes;
}

/** Whatever file it lies in. */
function isTestCode({ test, parent }: Declaration): boolean {
  return test === "marked" || test === "support" || (parent !== undefined && isTestCode(parent));
}

/**
 * For each number of lines, a sum over the characters that the parser was not shown in them, such as macros and
 * directives. Functions that differ only there are no exact copies. Comments and layout cancel out.
 */
function lostCharacters(written: string, parsed: string): number[] {
  const shown = runningSums(parsed);
  return runningSums(written).map((sum, line) => (sum - (shown[line] ?? 0)) | 0);
}

function runningSums(text: string): number[] {
  const sums = [0];
  let sum = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x20) sum = (sum + Math.imul(code, code)) | 0;
    else if (code === 0x0a) sums.push(sum);
  }
  return [...sums, sum];
}
