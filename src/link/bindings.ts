/** What each single use in a file is bound to. The graph keeps only the line, which namesakes may share. */
import { getOrMake, groupBy } from "../base/collections.ts";
import { derived } from "../base/derived.ts";
import type { RepoPath } from "../base/paths.ts";
import { EDGE_TRAITS } from "../graph/edge-kinds.ts";
import type { EdgeKind } from "../graph/model.ts";
import type { Declaration, Use } from "../syntax/facts/facts.ts";
import { Binder } from "./binder.ts";
import { EdgeSet } from "./edge-set.ts";
import { locate } from "./evaluate.ts";
import { nodeFor } from "./nodes.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import { addUseEdges } from "./use-edges.ts";
import type { Corpus } from "./workspace.ts";

/** Finds a node of the graph without its id. */
export interface NodePlace {
  readonly path: RepoPath;
  /** Absent for the file itself. `nth` counts the symbols with that name and line, from 0. */
  readonly symbol?: { readonly name: string; readonly line: number; readonly nth: number };
}

/** By their indexes in the file's facts. */
export interface Asked {
  readonly uses: readonly number[];
  readonly declarations: readonly number[];
}

/** The nodes that each of the uses has an edge to, and that each of the declarations is, in the order asked. */
export function bindingsIn(corpus: Corpus, path: RepoPath, asked: Asked): Record<keyof Asked, NodePlace[][]> {
  const binder = new Binder(corpus);
  return binder.memo.inRound(() => {
    const [file, body] = [binder.workspace.sourceFile(path), corpus.body(path)];
    if (!file || !body) return { uses: [], declarations: [] };
    const { uses } = file.unpackBody(body);
    const places = new Map<Declaration, NodePlace[]>();
    const placesOf = (declaration: Declaration): NodePlace[] =>
      getOrMake(places, declaration, () => placeOf(binder, declaration));
    const recorder = new TargetRecorder(binder, file);
    return {
      uses: asked.uses.map((index) => {
        const use = uses[index];
        if (!use) return [];
        addUseEdges(binder, [use], file, recorder);
        const targets = recorder.targets.splice(0);
        return (targets.length > 0 ? targets : moduleNamedBy(binder, use, file)).flatMap(placesOf);
      }),
      declarations: asked.declarations.map((index) =>
        file.outline.declarations.slice(index, index + 1).flatMap(placesOf),
      ),
    };
  }).result;
}

/** Unlike the graph, it keeps a type's mentions of itself. */
class TargetRecorder extends EdgeSet {
  readonly targets: Declaration[] = [];

  override add(kind: EdgeKind, _from: Declaration, target: Declaration): void {
    if (EDGE_TRAITS[kind].use !== "wiring") this.targets.push(target);
  }

  override addUnboundReference(): void {}
}

/** As `views` in `views.index`, which has no edge of its own. */
function moduleNamedBy(binder: Binder, { expression }: Use, file: SourceFile): Declaration[] {
  const located = expression.kind === "call" ? undefined : locate(binder, expression, file);
  return located?.kind === "owner" && located.declaration.kind === "file" ? [located.declaration] : [];
}

const declarationsByLine = derived(({ outline }: SourceFile) =>
  groupBy(outline.declarations, ({ position }) => position.line),
);

function placeOf(binder: Binder, declaration: Declaration): NodePlace[] {
  const node = nodeFor(binder, declaration);
  if (!node) return [];
  const [file, { name, parent, position }] = [fileOf(node), node];
  if (!parent) return [{ path: file.path }];
  const twins = (declarationsByLine(file).get(position.line) ?? []).filter(
    (each) => each.name === name && nodeFor(binder, each) === each,
  );
  return [{ path: file.path, symbol: { name, line: position.line, nth: twins.indexOf(node) } }];
}
