/** The data models, with the others that each names, and the files that declare a schema. */
import { unique, uniqueBy } from "../../../base/collections.ts";
import { compareText } from "../../../base/order.ts";
import { count, someOf } from "../../../base/plural.ts";
import { SCHEMA_FILES } from "../../../frameworks/data-models.ts";
import { MENTION_EDGES, SUPERTYPE_EDGES } from "../../../graph/edge-kinds.ts";
import type { Graph } from "../../../graph/graph.ts";
import { type Evidence, isCallableKind, type SymbolNode } from "../../../graph/model.ts";
import { walk } from "../../../graph/walks.ts";
import { code } from "../../../packing/markdown.ts";
import { symbolNodesOf, withContents } from "../../../query/summary.ts";
import type { Lead } from "../../../retrieval/leads.ts";
import type { IndexView } from "../../../retrieval/request.ts";
import { dataModelsOf } from "../../overview/models.ts";
import { absence, isProduct, landmarksOf, productRoutes, serverTest } from "./product.ts";
import type { Finder } from "./structure.ts";
import { listsWithin, placeOf } from "./summary.ts";

const MODEL_FOLDER = /(?:^|\/)(?:models?|entit(?:y|ies))(?:\/|\.\w+$)/i;
const MODEL_BASE = /^(?:(?:Base|Abstract)(?:Model|Entity)|(?:Model|Entity)Base)$/;
const LEAST_HEIRS = 3;
const SHARE = { summary: 0.35, model: 0.08 };
const MOST = { described: 200, quoted: 20, named: 5 };

export const find: Finder = async ({ own }, sources) => {
  const { graph, quoter } = sources;
  const marked = dataModelsOf(graph, (path) => isProduct(graph, path));
  const declared: (Lead & { readonly name: string })[] = [];
  for (const { path: pattern, line: declaration } of marked.models.length > 0 ? [] : SCHEMA_FILES) {
    for (const { path } of graph.files().filter(({ path }) => pattern.test(path) && isProduct(graph, path))) {
      for (const [at, text] of (await quoter.lines(path)).entries()) {
        const name = declaration.exec(text)?.[1];
        if (name) declared.push({ name, path, line: at + 1, reason: "declares the schema", share: SHARE.model });
      }
    }
  }
  const isKnown = marked.models.length + declared.length > 0;
  const models = isKnown ? marked.models : await namedAsModels(sources);
  if (models.length + declared.length === 0)
    return absence("No data model was found: nothing is stored by a library that Portolan knows.", own, graph);

  const ids = new Set(models.map(({ id }) => id));
  const describe = (model: SymbolNode): string => {
    const named = withContents(graph, model).flatMap(({ id }) =>
      graph.edgesFrom(id, MENTION_EDGES).map(({ to }) => to),
    );
    const names = named.flatMap((id) => (ids.has(id) && graph.node(id)?.name) || []);
    const others = unique(names.filter((name) => name !== model.name)).map(code);
    return `${code(model.name)}, ${placeOf(model)}${others.length > 0 ? `; names ${someOf(others, MOST.named)}` : ""}`;
  };
  const reason = isKnown ? `a model of ${marked.libraries.join(" or ")}` : "a model, by its base or folder";
  const title = count(models.length + declared.length, isKnown ? "data model" : "type");
  return {
    confidence: isKnown ? "high" : "medium",
    leads: [
      ...uniqueBy(
        models.slice(0, MOST.quoted).flatMap((model) => declarationsOf(model, graph)),
        ({ id }) => id,
      ).map((node) => ({ ...fieldsOf(node, graph), node: node.id, reason, share: SHARE.model })),
      ...declared,
    ],
    share: SHARE.summary,
    summarise: (budget) =>
      listsWithin(budget, [
        {
          title: isKnown ? title : `${title} that seem to be models, by their base or folder`,
          items: [
            ...models.map((model, at) => (at < MOST.described ? describe(model) : code(model.name))),
            ...declared.map((model) => `${code(model.name)}, ${placeOf(model)}`),
          ],
        },
      ]),
  };
};

/** For an application that maps its rows itself: the heirs of a base named for models, or else what lies among models. */
async function namedAsModels(sources: IndexView): Promise<SymbolNode[]> {
  const { graph } = sources;
  const isServer = serverTest(graph, productRoutes(graph), await landmarksOf("database", sources));
  const classes = graph
    .outermostTypes()
    .filter(
      ({ kind, path }) =>
        kind === "class" && graph.file(path)?.role === "source" && isProduct(graph, path) && isServer(path),
    );
  if (classes.length === 0) return [];
  const bases = classes.filter(({ name }) => MODEL_BASE.test(name)).map(({ id }) => id);
  const steps = walk(
    bases,
    (id) => graph.edgesTo(id, SUPERTYPE_EDGES),
    ({ from }) => from,
  );
  const heirs = new Set([...steps].map(({ step }) => step.from));
  const users = new Map(graph.usage().map(({ id, users }) => [id, users]));
  return classes
    .filter(({ id, path }) => (heirs.size >= LEAST_HEIRS ? heirs.has(id) : MODEL_FOLDER.test(path)))
    .sort((left, right) => (users.get(right.id) ?? 0) - (users.get(left.id) ?? 0) || compareText(left.id, right.id));
}

/** From its start to its first method. A relation that a call declares is a method too, but has no body of its own. */
function fieldsOf(model: SymbolNode, graph: Graph): Omit<Lead, "reason" | "share"> {
  const { id, kind, path, startLine, line, endLine } = model;
  const isInside = (member: SymbolNode): boolean =>
    member.path === path && line < member.startLine && member.endLine <= endLine;
  const method = (kind === "variable" ? [] : graph.members(id).filter(isInside)).find(
    (member) => isCallableKind(member.kind) && !member.isAccessor && member.signature.endLine < member.endLine,
  );
  return { path, line: startLine, lastLine: method ? method.startLine - 1 : endLine };
}

/** A model that a call makes has its fields in what the call is given. */
function declarationsOf(model: SymbolNode, graph: Graph): SymbolNode[] {
  const isOnItsLines = ({ line }: Evidence): boolean => model.line <= line && line <= model.endLine;
  const uses = model.kind === "variable" ? graph.edgesIn(model.path, ["references"]) : [];
  const given = uses.filter(({ evidence }) => evidence.some(isOnItsLines)).map(({ to }) => to);
  return [model, ...symbolNodesOf(graph, given).filter(({ kind, path }) => kind === "variable" && path === model.path)];
}
