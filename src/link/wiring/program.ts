/** A file's program, with the tables that the interpreter reads it through. */
import type { RepoPath } from "../../base/paths.ts";
import type { Site } from "../../frameworks/wiring/value.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import { isHolder, type Op } from "../../syntax/program/program.ts";
import type { SourceFile } from "../source-file.ts";

export class Program {
  readonly file: SourceFile;
  readonly root: Op;
  readonly functions = new Map<Declaration, Op>();
  /** The `declaration` of each type, and of whatever is annotated. */
  readonly declarations = new Map<Declaration, Op>();
  /** The value that each variable or field is declared with. */
  readonly initializers = new Map<Declaration, Op>();
  /** For a field that an assignment in a method declares, that method and the name of its receiver. */
  readonly assigners = new Map<Declaration, { readonly method?: Declaration; readonly receiver: string }>();
  /** The variables in which a function sets entries by a computed key. */
  readonly stores = new Set<string>();
  private readonly ids = new Map<Op, number>();
  private readonly fileKey: number;

  constructor(file: SourceFile, root: Op, fileKey: number) {
    this.file = file;
    this.root = root;
    this.fileKey = fileKey;
    this.tabulate(root);
  }

  idOf(op: Op): string {
    return `${this.fileKey}:${this.ids.get(op) ?? 0}`;
  }

  siteOf({ line, endLine }: Op): Site {
    return { path: this.file.path, line, endLine };
  }

  private tabulate(op: Op, method?: Declaration): void {
    const { kind, declaration, children } = op;
    if (children.length > 0) this.ids.set(op, this.ids.size);
    if (declaration && kind === "function") this.functions.set(declaration, op);
    if (declaration && kind === "declaration") this.declarations.set(declaration, op);
    const [target, value] = children;
    if (kind === "assign" && target?.declaration && isHolder(target.declaration) && value && value.kind !== "nothing") {
      const [receiver] = target.children;
      this.initializers.set(target.declaration, value);
      if (receiver) this.assigners.set(target.declaration, { method, receiver: receiver.text });
    }
    if (kind === "assign" && method && target?.kind === "index" && target.children[1]?.kind === "name")
      this.stores.add(target.children[0]?.text ?? "");
    for (const child of children) this.tabulate(child, (kind === "function" && declaration) || method);
  }
}

/** Thrown for a file whose program has not been made. Making one cannot be waited for here, so the caller starts again. */
export class ProgramNeeded extends Error {
  readonly path: RepoPath;

  constructor(path: RepoPath) {
    super(`the program of ${path} is needed`);
    this.path = path;
  }
}
