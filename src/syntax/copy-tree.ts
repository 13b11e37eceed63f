/**
 * Copies a tree-sitter tree out of WebAssembly in one pass.
 *
 * The public cursor marshals its state on every call, which costs about as much as parsing. This uses the private
 * exports beneath it, which leave that state in place. No other file knows them, and a test compares the two.
 */
import type { Language, Tree } from "web-tree-sitter";
import { isCommentType, type SourceText, SyntaxNode } from "./node.ts";

/** Deeper nodes are left out, so that no extractor's recursion can overflow the stack. */
export const MAX_NESTING = 400;

type CursorCall = (tree: number) => number;

export interface CursorExports {
  readonly _ts_tree_cursor_goto_first_child_wasm: CursorCall;
  readonly _ts_tree_cursor_goto_next_sibling_wasm: CursorCall;
  readonly _ts_tree_cursor_goto_parent_wasm: CursorCall;
  readonly _ts_tree_cursor_current_node_type_id_wasm: CursorCall;
  readonly _ts_tree_cursor_current_field_id_wasm: CursorCall;
  readonly _ts_tree_cursor_start_index_wasm: CursorCall;
  readonly _ts_tree_cursor_end_index_wasm: CursorCall;
}

export interface CopiedTree {
  readonly root: SyntaxNode;
  readonly firstError: SyntaxNode | undefined;
  readonly firstTooDeep: SyntaxNode | undefined;
}

interface NodeType {
  readonly name: string;
  readonly isNamed: boolean;
  readonly isComment: boolean;
}

const ERROR_TYPE: NodeType = { name: "ERROR", isNamed: true, isComment: false };

export function treeCopier(wasm: CursorExports, language: Language): (tree: Tree, source: SourceText) => CopiedTree {
  const types = describeTypes(language);
  const fields = language.fields.map((field) => (field ? intern(field) : undefined));

  return (tree, source) => {
    const address = (tree as unknown as readonly [number])[0];
    let firstError: SyntaxNode | undefined;
    let firstTooDeep: SyntaxNode | undefined;

    const currentType = (): NodeType => types[wasm._ts_tree_cursor_current_node_type_id_wasm(address)] ?? ERROR_TYPE;

    const copy = (type: NodeType, depth: number, parent?: SyntaxNode, previous?: SyntaxNode): SyntaxNode => {
      const node = new SyntaxNode(
        source,
        type.name,
        type.isNamed,
        fields[wasm._ts_tree_cursor_current_field_id_wasm(address)],
        wasm._ts_tree_cursor_start_index_wasm(address),
        wasm._ts_tree_cursor_end_index_wasm(address),
        parent,
        previous,
      );
      if (type === ERROR_TYPE) firstError ??= node;
      if (depth === MAX_NESTING) firstTooDeep ??= node;
      else if (type.isNamed && wasm._ts_tree_cursor_goto_first_child_wasm(address)) copyChildren(node, depth + 1);
      return node;
    };

    const copyChildren = (parent: SyntaxNode, depth: number): void => {
      const parts: SyntaxNode[] = [];
      const children: SyntaxNode[] = [];
      let last: SyntaxNode | undefined;
      do {
        const type = currentType();
        last = copy(type, depth, parent, last);
        parts.push(last);
        if (type.isNamed && !type.isComment) children.push(last);
      } while (wasm._ts_tree_cursor_goto_next_sibling_wasm(address));
      wasm._ts_tree_cursor_goto_parent_wasm(address);
      parent.parts = parts;
      parent.children = children;
    };

    const cursor = tree.walk();
    try {
      // One public call puts the cursor's state where the private ones expect it.
      const root = copy(types[cursor.nodeTypeId] ?? ERROR_TYPE, 0);
      return { root, firstError, firstTooDeep };
    } finally {
      cursor.delete();
    }
  };
}

function describeTypes(language: Language): NodeType[] {
  return Array.from(language.types, (name = "", id) => ({
    name: intern(name),
    isNamed: language.nodeTypeIsNamed(id),
    isComment: isCommentType(name),
  }));
}

/** Property keys are interned, so a `switch` on one compares addresses rather than characters. */
function intern(text: string): string {
  return Object.keys({ [text]: true })[0] ?? text;
}
