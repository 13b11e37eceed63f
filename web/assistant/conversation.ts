/**
 * The conversation: code to explain, questions, or the one and then the other.
 *
 * Invariant: the history holds what was asked, and only `answer` calls a model, so no address can make that call.
 */
import { batch, computed, signal } from "@preact/signals";
import { unique } from "../../src/base/collections.ts";
import type { Turn } from "../../src/features/ask/conversation.ts";
import { MODES } from "../../src/features/explain/request.ts";
import { withCitations, withPlaces } from "../../src/llm/citations.ts";
import type { CitableSource } from "../../src/packing/prompt.ts";
import { isInForce } from "../features/detour.tsx";
import { liveCall } from "../features/live-call.ts";
import { nameOf } from "../features/names.ts";
import { versionMarker } from "../source/following.ts";
import { about } from "../state/about.ts";
import { cameraGoal, leaveFocus, reveal, select, showTab, showView } from "../state/actions.ts";
import { choiceField, field, jsonField, textField } from "../state/address.ts";
import { type CallOptions, call, type Input, messageOf } from "../state/client.ts";
import type { Outcome } from "../state/use-call.ts";
import { focus, focusMode, revealed, view } from "../state/view.ts";
import { type Briefing, briefingOfExplanation, briefingOfQuestion } from "./briefing.ts";

export interface Step {
  /** Stands for this step and all before it. */
  readonly key: string;
  readonly title: string;
  readonly request: { readonly explain: Input<"explain"> } | { readonly ask: Input<"ask"> };
}

export interface Exchange {
  readonly text: string;
  readonly sources: readonly CitableSource[];
  /** As it was when the model was asked. */
  readonly briefing?: Briefing;
  /** Present while the answer is awaited. */
  readonly controller?: AbortController;
  readonly notice?: string;
  /** Why the text is not all that the model had to say. */
  readonly partial?: string;
  readonly error?: string;
  /** The answer that this one was asked to replace. It stays until this one is whole. */
  readonly earlier?: Exchange;
}

export const TAB = "explain";

const STOPPED = "you stopped it";

/** With more, the map around the pieces would be too large to read, so they are shown alone. */
const MAX_FILES_IN_PLACE = 5;
const MAX_FOLDERS_IN_PLACE = 3;
const MAX_REMEMBERED_STEPS = 50;

export const subject = textField("explain");
export const mode = choiceField("callees", MODES, "bodies");
export const budget = field<number | undefined>(
  "budget",
  ([text]) => Number(text) || undefined,
  (tokens) => (tokens ? [String(tokens)] : []),
);
const questions = field<readonly string[]>(
  "question",
  (texts) => texts,
  (texts) => [...texts],
);
/** By the key of a step: what "it" means in the next question. This outlasts a reload, and needs no answer. */
const subjects = jsonField<(readonly [key: string, nodes: Turn["nodes"]])[]>("subjects");

export const exchanges = signal<ReadonlyMap<string, Exchange>>(new Map());

export const steps = computed(() => {
  const [target, all] = [subject.value, [] as Step[]];
  if (target) {
    const explain = { target, mode: mode.value, budget: budget.value };
    all.push({ key: JSON.stringify(target), title: `Explain ${nameOf(target)}`, request: { explain } });
  }
  for (const question of questions.value) {
    const ask = { question, turns: all.map(turnOf), budget: budget.value };
    all.push({ key: `${all.at(-1)?.key ?? ""}?${JSON.stringify(question)}`, title: question, request: { ask } });
  }
  return all;
});

const shownRequest = computed(() => (isInForce(TAB) ? steps.value.at(-1)?.request : undefined));
const explained = liveCall("explainPrompt", () => {
  const request = shownRequest.value;
  return request && "explain" in request ? request.explain : undefined;
});
const asked = liveCall("askPrompt", () => {
  const request = shownRequest.value;
  return request && "ask" in request ? request.ask : undefined;
});

/** What the last step would send now. */
export const fresh = computed((): Outcome<Briefing> => {
  if (explained.value.result) return { result: briefingOfExplanation(explained.value.result) };
  if (asked.value.result) return { result: briefingOfQuestion(asked.value.result, steps.value.length - 1) };
  return { error: explained.value.error ?? asked.value.error };
});

export const lastExchange = computed(() => exchanges.value.get(steps.value.at(-1)?.key ?? ""));

/** An answer keeps the prompt that it was given, whatever has been edited since. */
export const briefing = computed(() =>
  shownRequest.value ? (answerIn(lastExchange.value)?.briefing ?? fresh.value.result) : undefined,
);

export const isAnswering = computed(() => [...exchanges.value.values()].some(({ controller }) => controller));

/** An attempt that has said nothing leaves the earlier answer standing. */
export function answerIn(exchange: Exchange | undefined): Exchange | undefined {
  return exchange?.text ? exchange : (exchange?.earlier ?? exchange);
}

export function explain(target: string): void {
  begin(target, []);
}

export function ask(question: string): void {
  begin(subject.value, [...questions.value, question]);
}

export function startAfresh(): void {
  stop();
  batch(() => {
    subject.set(undefined);
    questions.set([]);
    reveal([]);
  });
}

/** Ends the model's work too, and keeps what it has said. */
export function stop(): void {
  for (const { controller } of exchanges.value.values()) controller?.abort();
}

/** Has the last step answered, in place of any answer that it has once the new one is whole. */
export async function answer(): Promise<void> {
  const step = steps.value.at(-1);
  if (!step) return;
  stop();
  const controller = new AbortController();
  let exchange: Exchange = { text: "", sources: [], controller, earlier: bestOf(lastExchange.value) };
  const isReplaced = (): boolean => exchanges.value.get(step.key) !== exchange;
  const update = (change: Partial<Exchange>): void => {
    if (isReplaced()) return;
    exchange = { ...exchange, ...change };
    keep(step, exchange);
  };
  keep(step, exchange);
  try {
    const ready = await withSubjects(step, controller);
    const prepared = await prepare(ready, controller);
    noteSubjects(step, prepared);
    update({ briefing: prepared });
    if (shownRequest.value && lastExchange.value === exchange) bringIntoView(prepared);
    if (about.value && !about.value.model) return keep(step, undefined);
    // An answer outlives edits, so its citations must know which text their lines were counted in.
    const marked = await versionMarker(prepared.files, controller);
    const pinned = (each: Briefing): Briefing => ({ ...each, pieces: each.pieces.map(marked) });
    update({ briefing: pinned(prepared) });
    const { briefing, reply } = await send(ready, {
      signal: controller.signal,
      onSources: (sources) => update({ sources: sources.map(marked) }),
      onText: (text) => update({ text: exchange.text + text, notice: undefined }),
      onNotice: (notice) => update({ notice }),
    });
    if (!reply) return keep(step, exchange.earlier);
    noteSubjects(step, briefing);
    const partial = reply.partial?.message;
    update({ briefing: pinned(briefing), text: reply.text, partial, earlier: partial ? exchange.earlier : undefined });
  } catch (error) {
    if (controller.signal.aborted) update({ partial: STOPPED });
    else if (exchange.briefing || exchange.earlier) update({ error: messageOf(error) });
    // `fresh` meets the same failure, and unlike this it follows the budget and the files.
    else if (!isReplaced()) keep(step, undefined);
  }
  update({ controller: undefined, notice: undefined, briefing: exchange.text ? exchange.briefing : undefined });
}

function begin(target: string | undefined, asking: readonly string[]): void {
  batch(() => {
    subject.set(target);
    questions.set(asking);
    if (view.value !== "files") {
      showView("files");
      select(undefined);
    }
    leaveFocus();
    showTab(TAB);
  });
  void answer();
}

function keep({ key }: Step, exchange: Exchange | undefined): void {
  const next = new Map(exchanges.value);
  if (exchange) next.set(key, exchange);
  else next.delete(key);
  exchanges.value = next;
}

/** A whole answer counts for more than a later one that broke off. */
function bestOf(exchange: Exchange | undefined): Exchange | undefined {
  const said = [exchange, exchange?.earlier].filter((each) => each?.text);
  const best = said.find((each) => !each?.controller && !each?.partial && !each?.error) ?? said[0];
  return best && { ...best, controller: undefined, earlier: undefined, ...(best.controller && { partial: STOPPED }) };
}

function subjectsOf(key: string): Turn["nodes"] {
  return subjects.value?.find(([known]) => known === key)?.[1];
}

function noteSubjects({ key }: Step, briefing: Briefing): void {
  const others = subjects.value?.filter(([known]) => known !== key) ?? [];
  subjects.set([...others, [key, briefing.subjects] as const].slice(-MAX_REMEMBERED_STEPS), "replace");
}

/** A step may have been stopped or overtaken before its prompt came, and the next still needs its subjects. */
async function withSubjects(step: Step, options: CallOptions): Promise<Step> {
  const before = steps.value[steps.value.findIndex(({ key }) => key === step.key) - 1];
  if (!before || !("ask" in before.request) || subjectsOf(before.key)) return step;
  // A question that cannot be prepared has no subjects, and does not hold up the next.
  const prepared = await prepare(await withSubjects(before, options), options).catch(() => undefined);
  if (prepared) noteSubjects(before, prepared);
  return steps.value.find(({ key }) => key === step.key) ?? step;
}

async function prepare({ request }: Step, options: CallOptions): Promise<Briefing> {
  return "explain" in request
    ? briefingOfExplanation(await call("explainPrompt", request.explain, options))
    : briefingOfQuestion(await call("askPrompt", request.ask, options), request.ask.turns?.length ?? 0);
}

async function send({ request }: Step, options: CallOptions) {
  if ("explain" in request) {
    const result = await call("explain", request.explain, options);
    return { briefing: briefingOfExplanation(result), reply: result.answer };
  }
  const result = await call("ask", request.ask, options);
  return { briefing: briefingOfQuestion(result, request.ask.turns?.length ?? 0), reply: result.answer };
}

/** This belongs to the step of history that asked. */
function bringIntoView({ files, units }: Briefing): void {
  const folders = unique(files.map((path) => path.slice(0, path.lastIndexOf("/") + 1)));
  const isClose = files.length <= MAX_FILES_IN_PLACE && folders.length <= MAX_FOLDERS_IN_PLACE;
  const [first, ...others] = units;
  batch(() => {
    if (!isClose) {
      focus.set(first, "replace");
      focusMode.set("only", "replace");
    }
    revealed.set(isClose ? files : others, "replace");
    cameraGoal.value = isClose ? files : [];
  });
}

function turnOf({ key, title, request }: Step): Turn {
  const { text = "", sources = [] } = answerIn(exchanges.value.get(key)) ?? {};
  const nodes = subjectsOf(key) ?? ("explain" in request ? [request.explain.target] : undefined);
  return { question: title, answer: withPlaces(withCitations({ model: "", text }, sources)), nodes };
}
