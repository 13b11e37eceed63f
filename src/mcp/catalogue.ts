/**
 * All that an agent is told before its first call.
 *
 * Invariant: it stays under 1,500 tokens, since it is paid for in every turn of every conversation.
 */
import * as z from "zod";
import { count } from "../base/plural.ts";
import { LONGEST_QUESTION } from "../retrieval/request.ts";
import { budgetInput, contextInput, depthInput, nameInput, patternInput } from "../session/inputs.ts";

export interface Tool {
  readonly description: string;
  readonly input: z.ZodObject;
  /** Whether some of its calls use the network. */
  readonly isOpenWorld?: true;
}

export type ToolName = keyof typeof CATALOGUE;
export type Arguments<Name extends ToolName> = z.infer<(typeof CATALOGUE)[Name]["input"]>;

const MAX_TARGETS = 50;
const MAX_SEARCHES = 10;

const name = nameInput.optional();
const flag = z.boolean().optional();
const targets = z.array(nameInput).min(1).max(MAX_TARGETS);
const search = z.strictObject({ regex: patternInput, in: name, context: contextInput });
const question = z
  .string()
  .trim()
  .min(1, "must not be empty")
  .max(LONGEST_QUESTION, `must be at most ${count(LONGEST_QUESTION, "character")}`);

export function instructionsFor(root: string): string {
  return [
    `A code graph of ${root}, updated before every call. Calls are resolved by scope and type, not by name.`,
    "Prefer it to grep and to reading whole files: show or trace a name that you know, else start with context.",
    "An answer lists what it could not resolve, so one that says Complete needs no check.",
    "A target is a name (order, Shop.order), path#name, a path, path:line, path:from-to or a route (POST /api/items).",
    "budget caps an answer's tokens (default 4000; context aims at half); a cut answer says so.",
  ].join("\n");
}

export const CATALOGUE = {
  context: {
    description:
      "The source that answers a question about this repository, ranked, with a reason for each piece. " +
      "Matches words, so use those the code would.",
    input: takes({ question: question.describe("Plain words, identifiers, an issue or a stack trace") }),
  },
  show: {
    description:
      "Read symbols, files or line ranges: numbered source, with a symbol's uses, constants, subtypes and " +
      "overrides. A long file or type gives an outline. Ask for all that you need at once.",
    input: takes({
      targets: targets.describe("Each a name (Shop.order), path, path:line or path:from-to"),
      calleeCode: flag.describe("Quote the functions that it calls too, to understand or change it in one call"),
      find: z.array(search).max(MAX_SEARCHES).optional().describe("Searches to make in the same call, as find does"),
    }),
  },
  find: {
    description: "Locate symbols and files by name, or, like grep, lines by text or regex, each with its function.",
    input: takes({
      name: name.describe("Whole, partial or misspelt"),
      text: patternInput.optional().describe("Literal; all lower case matches any case"),
      regex: patternInput.optional(),
      in: name.describe("Only this folder, file or glob"),
      context: contextInput.describe("Lines around each match"),
    }).refine(
      ({ name, text, regex }) => [name, text, regex].filter(Boolean).length === 1,
      "give one of name, text and regex",
    ),
  },
  trace: {
    description:
      "Follow calls between symbols, or dependencies between files or folders, with every site. " +
      "Only to: every use, in strings and templates too, so no grep is needed. Only from: its callees. Both: the shortest chain.",
    input: takes({
      from: name,
      to: name,
      depth: depthInput.describe("Steps to follow; default 1"),
      all: flag.describe("List the uses in tests and the unlikely ones too"),
    }).refine(({ from, to }) => from !== undefined || to !== undefined, "give from, to or both"),
  },
  routes: {
    description: "HTTP endpoints and RPC methods, with handlers and guards. trace {to: a route} gives its clients.",
    input: takes({ filter: name.describe("A method, or part of a path, handler or guard") }),
  },
  impact: {
    description:
      "What a change can break and which tests to run, with the command. " +
      "Without arguments, for the uncommitted edits.",
    input: takes({
      targets: targets.optional().describe("Symbols, files or path:line that you mean to change"),
      since: name.describe("Or all changes since a git revision"),
    }).refine(({ targets, since }) => !targets || since === undefined, "give targets or since, not both"),
  },
  overview: {
    description: "A map of the repository or a folder: build and test commands, modules, central symbols.",
    input: takes({
      folder: name,
      build: name.describe("Instead, the build map: * for all, or one component, test or dependency by name"),
    }).refine(({ folder, build }) => folder === undefined || build === undefined, "give folder or build, not both"),
  },
  clones: {
    description: "Groups of duplicated functions, largest first, each with how to merge them.",
    input: takes({
      in: name.describe("Only groups with a copy in this folder or file"),
      since: name.describe("Only copies added since a git revision"),
      tests: flag.describe("Include test code"),
    }),
  },
  vulns: {
    description:
      "Known advisories in the dependencies, with the lines that use them and the upgrades that fix them. " +
      "From the last look-up, offline, by default.",
    input: takes({
      package: name.describe("Only packages with this in their name"),
      lookUp: flag.describe("Ask OSV now, over the network, which sends it the dependencies' names and versions"),
    }),
    isOpenWorld: true,
  },
} as const satisfies Record<string, Tool>;

function takes<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject({ ...shape, budget: budgetInput });
}
