/** Makes a language of an outline table. */
import { isTypeKind } from "../../graph/model.ts";
import type { Conventions } from "../conventions.ts";
import { declaredWithin, namesOf } from "../exports.ts";
import type { Language, LinkRules } from "../language.ts";
import type { OutlineTable } from "./table.ts";

const RULES: Omit<LinkRules, "family"> = {
  lexicalOnly: { dispatches: ["method"] },
  prelude: [],
  unboundNames: "unresolved",
  implicitMembers: "all",
  memberOrder: "depth",
  overloads: "best-fit",
  callingTypes: "own-constructor",
};

const CONVENTIONS: Omit<Conventions, "hasInlineTests" | "otherNamesOf"> = {
  packages: undefined,
  hasOtherSource: undefined,
  exportsOf: (outline) => namesOf(declaredWithin(outline, "module")),
  hasInheritance: false,
  isDuckTyped: false,
  protocolMethods: undefined,
  mayCreate: () => true,
  runsTopLevel: true,
  inertLines: undefined,
  runsOnLoad: undefined,
  loadsSilently: undefined,
  moduleNameOf: undefined,
  loadUsageRules: undefined,
  // No table says which comments are pragmas, so an edit of any counts.
  obeyedComments: () => () => true,
  blankLineDetachesComment: false,
};

export function outlined(written: OutlineTable): Language {
  const table = withOneTypeToAKey(written);
  const { name, extensions, shared, notation } = table;
  const rules = Object.values(table.declarations).flat();
  return {
    name,
    extensions,
    shared,
    notation,
    prepare(source, extension) {
      const [grammar, text] = [table.grammars?.[extension] ?? table.grammar ?? name, table.rewrite?.(source) ?? source];
      return { grammar, text, mend: async (root) => (await import("./mend.ts")).mend(table, grammar, root, text) };
    },
    async loadExtractor() {
      const { extract } = await import("./extract.ts");
      return (root, facts) => extract(table, root, facts);
    },
    syntax: {
      hasUnusualNodes: true,
      visibilityOf: ({ declaration }) => (declaration.fileLocal ? "private" : "public"),
      testMarkOf: () => undefined,
      bodyKindOf: ({ body, declaration: { kind } }) =>
        body || isTypeKind(kind) || kind === "variable" ? "code" : "none",
    },
    conventions: {
      ...CONVENTIONS,
      otherNamesOf: table.otherNamesOf,
      hasInlineTests: rules.some(({ test }) => test === "marked"),
    },
    rules: { family: name, ...RULES, ...table.rules },
  };
}

function withOneTypeToAKey(table: OutlineTable): OutlineTable {
  const split = <T>(byType: Readonly<Record<string, T>> = {}): Record<string, T> => {
    const entries = Object.entries(byType).flatMap(([types, value]) => types.split("|").map((type) => [type, value]));
    // A grammar may have a type of node that is called `constructor`.
    return Object.setPrototypeOf(Object.fromEntries(entries), null);
  };
  return {
    ...table,
    declarations: split(table.declarations),
    names: split(table.names),
    members: split(table.members),
    calls: split(table.calls),
    scopes: split(table.scopes),
    locals: split(table.locals),
    loopVariables: split(table.loopVariables),
    labels: split(table.labels),
    opaque: split(table.opaque),
    imports: split(table.imports),
  };
}
