import * as z from "zod";
import { PortolanError } from "../../base/errors.ts";
import type { RepoPath } from "../../base/paths.ts";
import { storedCorpus } from "../../indexing/corpus.ts";
import { cursorScopeOf } from "../../indexing/cursor-scope.ts";
import type { Completion } from "../../llm/answer.ts";
import { pathsMeant } from "../../query/targets.ts";
import { reasonToSkip, sizeLimitOf } from "../../scan/admission.ts";
import { largerThan } from "../../scan/disk.ts";
import { SETTINGS_FILE } from "../../scan/selection.ts";
import { reasonToWithhold } from "../../scan/sensitive.ts";
import { decodeText } from "../../scan/text.ts";
import { budgetInput, fileIn, nameInput, wholeNumberInput } from "../../session/inputs.ts";
import { embedderFor, type ModelInput, modelFor, modelInputShape } from "../../session/model.ts";
import { type Flow, type Host, remember, type Session } from "../../session/operation.ts";
import { mended } from "../../syntax/text/mending.ts";
import { gather, type Limits, type Material, select } from "./complete.ts";
import { cursorIn } from "./cursor.ts";
import { insertionOf } from "./insertion.ts";
import { ANSWER_TOKENS, type CompletionRequest, DEFAULT_BUDGET, DEFAULT_TOP, MAX_TOP, STAGES } from "./request.ts";
import type { CompletionContext } from "./result.ts";
import { LEXICAL, semantic } from "./similarity.ts";
import { symbolsAsWritten, termCountsIn, UnsavedQuoter } from "./sources.ts";

export interface CompleteInput extends CompletionRequest, ModelInput {}

export interface CompleteResult extends CompletionContext {
  /** The text to insert at the cursor, which may be empty. Absent when no model was called. */
  readonly completion?: string;
  /** As the model wrote it. It is `partial` only if `completion` is too. */
  readonly answer?: Completion;
}

const MAX_POSITION = 10_000_000;

/** The code that comes next at a cursor, from similar code and the definitions that it may need. */
export const completeFlow: Flow<CompleteInput, CompleteResult> = {
  input: z.strictObject({
    file: nameInput,
    line: wholeNumberInput(1, MAX_POSITION),
    column: wholeNumberInput(1, MAX_POSITION).optional(),
    text: z.string().optional(),
    top: wholeNumberInput(1, MAX_TOP).optional(),
    budget: budgetInput,
    without: z.array(z.enum(STAGES, `must be among ${STAGES.join(", ")}`)).optional(),
    ...modelInputShape,
  }),
  async perform(input, host) {
    const { top = DEFAULT_TOP, budget = DEFAULT_BUDGET, without = [] } = input;
    const limits = { top, budget, without };
    const [model, embedder] = [modelFor(host, input), embedderFor(host, input)];
    const material = await materialFor(input, limits, host);
    const context = await select(material, limits, embedder ? semantic(embedder) : LEXICAL);
    if (!model) return context;

    const isMidLine = /^[^\n]*\S/.test(material.cursor.after);
    const { partial, ...reply } = await model.fill({
      ...context.infill,
      chatPrompt: context.prompt,
      maxTokens: ANSWER_TOKENS,
      stop: isMidLine ? ["\n"] : undefined,
    });
    const written = { text: reply.text, isChat: reply.method === "chat", isCut: partial !== undefined };
    const { text: completion, isWhole } = insertionOf(written, material.cursor);
    // Running out of tokens is how a model that could go on for ever is stopped.
    const isPartial = partial && !(isWhole && partial.cause === "length");
    return { ...context, completion, answer: isPartial ? { ...reply, partial } : reply };
  },
};

async function materialFor(input: CompleteInput, limits: Limits, host: Host): Promise<Material> {
  const { file, text } = input;
  const read = (session: Session, path: RepoPath): Promise<Material> => materialIn(session, path, input, limits);
  if (text === undefined) return host.withSession((session) => read(session, fileIn(session, file)));

  const paths = pathsMeant(file, host);
  const [newPath] = paths;
  if (newPath === undefined) throw new PortolanError(`"${file}" is outside the repository`);
  const material = await host.withSession((session) => {
    const path = paths.find((each) => session.graph.file(each));
    if (path) return read(session, path);
    const namesake = session.graph.files().find((each) => each.path.endsWith(`/${file.replaceAll("\\", "/")}`));
    if (namesake)
      host.onNotice?.(`${newPath} is taken for a new file. If you mean ${namesake.path}, give its whole path.`);
    return undefined;
  });
  // A new file has to be indexed for the moment, to have a node and a place among the modules.
  return material || host.withSession((session) => read(session, newPath), new Map([[newPath, text]]));
}

async function materialIn(session: Session, path: RepoPath, input: CompleteInput, limits: Limits): Promise<Material> {
  const { graph, search, snapshot, store } = session;
  if (!graph.file(path)) {
    if (snapshot.selection?.excludes(path)) throw new PortolanError(`${path} is excluded by ${SETTINGS_FILE}`);
    const reason = store.files.skipped().find((file) => file.path === path)?.reason ?? reasonToWithhold(path);
    throw new PortolanError(`${path} is not indexed${reason ? `: ${reason}` : ""}`);
  }
  const quoter =
    input.text === undefined ? session.quoter : new UnsavedQuoter(snapshot, graph, path, admitted(path, input.text));
  const cursor = cursorIn(path, await quoter.lines(path), input.line, input.column);
  const { corpus, termCounts } = await remember(session, "complete", () => ({
    corpus: storedCorpus(store, snapshot, store.files.states()),
    termCounts: termCountsIn(search),
  }));
  const text = mended(cursor.before, cursor.after, cursor.notation);
  const cursorScope = await cursorScopeOf(corpus, path, cursor.dialect, text);
  session.signal?.throwIfAborted();
  const symbolsIn = symbolsAsWritten(graph, path, cursorScope);
  return gather(cursor, cursorScope, limits, { graph, search, termCounts, quoter, symbolsIn });
}

/** Unsaved text is read, or refused, as it would be once saved. */
function admitted(path: RepoPath, unsaved: string): string {
  const bytes = Buffer.from(unsaved);
  const text = decodeText(bytes);
  const reason = bytes.length > sizeLimitOf(path) ? largerThan(sizeLimitOf(path)) : reasonToSkip(text);
  if (reason !== undefined) throw new PortolanError(`the unsaved text of ${path} is ${reason}`);
  return text;
}
