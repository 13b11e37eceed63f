/**
 * Copies a tree-sitter tree out of WebAssembly in one pass.
 *
 * It reads the tree where it lies, since walking it with the public cursor costs more than parsing does.
 */
import type { Language, Tree } from "web-tree-sitter";
import { isCommentType, type SourceText, SyntaxNode } from "./node.ts";
import { type Production, productionOf, publicSymbolOf, SUBTREE_BYTES, SubtreeReader } from "./subtrees.ts";

/** Deeper nodes are left out, so that no extractor's recursion can overflow the stack. */
export const MAX_NESTING = 400;

export interface ParserMemory {
  /** Replaced whenever the memory grows. */
  readonly HEAP_DATA_VIEW: DataView;
}

export interface CopiedTree {
  readonly root: SyntaxNode;
  readonly firstError: SyntaxNode | undefined;
  readonly firstTooDeep: SyntaxNode | undefined;
}

interface NodeType {
  readonly name: string;
  readonly isNamed: boolean;
  /** Named, and no comment. */
  readonly isChild: boolean;
}

interface Grammar {
  readonly address: number;
  readonly types: readonly NodeType[];
  readonly fields: readonly (string | undefined)[];
  readonly productions: Map<number, Production>;
}

/** The children still to read of one node. A hidden node's children are copied as its parent's. */
interface Remaining {
  next: number;
  readonly end: number;
  place: number;
  readonly production: Production;
  readonly inheritedField: number;
  readonly outer: Remaining | undefined;
}

const ERROR_TYPE: NodeType = { name: "ERROR", isNamed: true, isChild: true };

export function treeCopier(wasm: ParserMemory, language: Language): (tree: Tree, source: SourceText) => CopiedTree {
  const address = addressOf(language);
  const grammar: Grammar = {
    address,
    types: Array.from(language.types, (_, symbol) =>
      typeOf(language, publicSymbolOf(wasm.HEAP_DATA_VIEW, address, symbol)),
    ),
    fields: language.fields.map((field) => (field ? intern(field) : undefined)),
    productions: new Map(),
  };
  return (tree, source) => new TreeCopy(wasm.HEAP_DATA_VIEW, grammar, source).of(addressOf(tree));
}

class TreeCopy {
  private readonly memory: DataView;
  private readonly grammar: Grammar;
  private readonly source: SourceText;
  private readonly subtree = new SubtreeReader();
  /** The parts and children of the nodes being copied. Lists cut from these are no longer than they need be. */
  private readonly parts: SyntaxNode[] = [];
  private readonly children: SyntaxNode[] = [];
  private partCount = 0;
  private childCount = 0;
  private firstError: SyntaxNode | undefined = undefined;
  private firstTooDeep: SyntaxNode | undefined = undefined;

  constructor(memory: DataView, grammar: Grammar, source: SourceText) {
    this.memory = memory;
    this.grammar = grammar;
    this.source = source;
  }

  /** A tree starts with its root. */
  of(tree: number): CopiedTree {
    this.subtree.read(this.memory, tree);
    const root = this.copy(this.subtree.symbol, 0, 0, 0, undefined, undefined);
    return { root, firstError: this.firstError, firstTooDeep: this.firstTooDeep };
  }

  /** Copies the subtree that was read last. Its padding starts at `offset`. */
  private copy(
    symbol: number,
    field: number,
    offset: number,
    depth: number,
    parent: SyntaxNode | undefined,
    previous: SyntaxNode | undefined,
  ): SyntaxNode {
    const { subtree, grammar } = this;
    const type = grammar.types[symbol] ?? ERROR_TYPE;
    const start = offset + subtree.padding;
    const end = start + subtree.size;
    const node = new SyntaxNode(
      this.source,
      type.name,
      type.isNamed,
      grammar.fields[field],
      start,
      end,
      parent,
      previous,
    );
    if (type === ERROR_TYPE) this.firstError ??= node;
    if (depth === MAX_NESTING) this.firstTooDeep ??= node;
    else if (type.isNamed && subtree.childrenStart < subtree.childrenEnd) this.copyParts(node, offset, depth + 1);
    this.parts[this.partCount++] = node;
    if (type.isChild) this.children[this.childCount++] = node;
    return node;
  }

  private copyParts(parent: SyntaxNode, from: number, depth: number): void {
    const { subtree, memory, partCount, childCount } = this;
    let offset = from;
    let last: SyntaxNode | undefined;
    for (let left: Remaining | undefined = this.enter(0, undefined); left; ) {
      if (left.next === left.end) {
        left = left.outer;
        continue;
      }
      subtree.read(memory, left.next);
      left.next += SUBTREE_BYTES;
      const { aliases, fields } = left.production;
      const place = subtree.isExtra ? -1 : left.place++;
      const isListed = place >= 0 && place < aliases.length;
      const alias = isListed ? aliases[place] : 0;
      const field: number = (isListed && fields[place]) || (subtree.isExtra ? 0 : left.inheritedField);
      if (alias || subtree.isVisible) {
        last = this.copy(alias || subtree.symbol, field, offset, depth, parent, last);
        offset = last.end;
      } else if (subtree.childrenStart < subtree.childrenEnd) left = this.enter(field, left);
      else offset += subtree.padding + subtree.size;
    }
    parent.parts = this.parts.slice(partCount, this.partCount);
    const areAllChildren = this.childCount - childCount === parent.parts.length;
    parent.children = areAllChildren ? parent.parts : this.children.slice(childCount, this.childCount);
    this.partCount = partCount;
    this.childCount = childCount;
  }

  private enter(inheritedField: number, outer: Remaining | undefined): Remaining {
    const { childrenStart: next, childrenEnd: end, production: id } = this.subtree;
    const { productions, address } = this.grammar;
    let production = productions.get(id);
    if (!production) {
      production = productionOf(this.memory, address, id);
      productions.set(id, production);
    }
    return { next, end, place: 0, production, inheritedField, outer };
  }
}

function typeOf(language: Language, symbol: number): NodeType {
  const [name, isNamed] = [intern(language.types[symbol] ?? ""), language.nodeTypeIsNamed(symbol)];
  return { name, isNamed, isChild: isNamed && !isCommentType(name) };
}

function addressOf(object: Language | Tree): number {
  return (object as unknown as readonly [number])[0];
}

/** Property keys are interned, so a `switch` on one compares addresses rather than characters. */
function intern(text: string): string {
  return Object.keys({ [text]: true })[0] ?? text;
}
