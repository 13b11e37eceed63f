/** A syntax node in plain JavaScript memory: walking these never crosses into WebAssembly. */

export interface SourceText {
  readonly text: string;
  lineAt(offset: number): number;
}

const MAX_COLUMN = 1000;
const NONE: readonly SyntaxNode[] = [];

/** Its fields are only declared, so that each of millions of nodes sets them once and not twice. */
export class SyntaxNode {
  declare readonly type: string;
  /** False for keywords and punctuation. */
  declare readonly isNamed: boolean;
  /** The field of the parent that this node fills. */
  declare readonly fieldName: string | undefined;
  declare readonly start: number;
  declare readonly end: number;
  declare readonly parent: SyntaxNode | undefined;
  /** The sibling before this one, be it a comment or punctuation. */
  declare readonly previous: SyntaxNode | undefined;
  /** Every child, with comments, keywords and punctuation. */
  declare parts: readonly SyntaxNode[];
  /** The named children, without comments. */
  declare children: readonly SyntaxNode[];
  declare private readonly source: SourceText;

  constructor(
    source: SourceText,
    type: string,
    isNamed: boolean,
    fieldName: string | undefined,
    start: number,
    end: number,
    parent: SyntaxNode | undefined,
    previous: SyntaxNode | undefined,
  ) {
    this.source = source;
    this.type = type;
    this.isNamed = isNamed;
    this.fieldName = fieldName;
    this.start = start;
    this.end = end;
    this.parent = parent;
    this.previous = previous;
    this.parts = NONE;
    this.children = NONE;
  }

  get text(): string {
    return this.source.text.slice(this.start, this.end);
  }

  get line(): number {
    return this.source.lineAt(this.start);
  }

  /** From 0. Nothing far into a line, where searching back from each node would take quadratic time. */
  get column(): number | undefined {
    const before = this.source.text.slice(Math.max(0, this.start - MAX_COLUMN), this.start);
    const column = before.length - before.lastIndexOf("\n") - 1;
    return column < MAX_COLUMN ? column : undefined;
  }

  /** The line of the last character: a final newline does not start another. */
  get endLine(): number {
    return this.source.lineAt(Math.max(this.start, this.end - 1));
  }

  field(name: string): SyntaxNode | undefined {
    for (const part of this.parts) if (part.fieldName === name) return part;
    return undefined;
  }

  fields(name: string): SyntaxNode[] {
    return this.parts.filter((part) => part.fieldName === name);
  }

  /** The first child of this type, which may be a keyword or punctuation. */
  child(type: string): SyntaxNode | undefined {
    for (const part of this.parts) if (part.type === type) return part;
    return undefined;
  }

  childrenOfType(type: string): SyntaxNode[] {
    return this.children.filter((child) => child.type === type);
  }

  has(type: string): boolean {
    return this.child(type) !== undefined;
  }
}

export function isCommentType(type: string): boolean {
  return type.endsWith("comment") || type === "haddock";
}
