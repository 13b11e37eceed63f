/** The conversation, the prompt of its last step, and the box for the next question. */
import "./assistant.css";
import { signal } from "@preact/signals";
import type { ExplainMode } from "../../src/features/explain/request.ts";
import { Callout, Caveats } from "../features/parts.tsx";
import { Button, Empty, Icon, Loading, Prose } from "../shell/controls.tsx";
import { about } from "../state/about.ts";
import { isEmbedded } from "../state/host.ts";
import { AnswerView } from "./answer-view.tsx";
import { BriefingView } from "./briefing-view.tsx";
import * as conversation from "./conversation.ts";
import { useScrolling } from "./scrolling.ts";

export const QUESTION_ID = "question";

const MODE_NAMES: Readonly<Record<ExplainMode, string>> = {
  bodies: "with bodies",
  signatures: "as signatures",
  legacy: "first five, no graph",
  "selection-only": "none",
};

const draft = signal("");

export function AssistantTab() {
  const steps = conversation.steps.value;
  const [last, briefing] = [steps.at(-1), conversation.briefing.value];
  const scroller = useScrolling(last?.key, conversation.lastExchange.value);
  return (
    <>
      <div ref={scroller} class="conversation">
        {!last && <Introduction />}
        {steps.map((step) => {
          const exchange = conversation.exchanges.value.get(step.key);
          return (
            <article key={step.key} class="heading">
              <div class="title-row">
                <h2>
                  <Icon name={"explain" in step.request ? "spark" : "help"} />
                  <span>{step.title}</span>
                </h2>
                {step === last && <Button icon="close" label="Start afresh" onClick={conversation.startAfresh} />}
              </div>
              {step === last && <Settings step={step} />}
              {exchange && about.value?.model && <AnswerView exchange={exchange} />}
              {step === last && <Standing />}
            </article>
          );
        })}
        {briefing && <BriefingView briefing={briefing} />}
      </div>
      <QuestionBox isFollowUp={last !== undefined} />
    </>
  );
}

function Introduction() {
  return (
    <Empty icon="spark" title="Explain code, or ask about it">
      <p>
        Select a function on the map or lines in the source and press Explain, or type a question below. The code that
        goes into the prompt lights up on the map.
      </p>
      {about.value?.model && <p>It is sent to {about.value.model}, with known kinds of secret masked.</p>}
    </Empty>
  );
}

function Settings({ step }: { readonly step: conversation.Step }) {
  const { mode, budget, briefing, lastExchange, fresh, answer, stop } = conversation;
  const [model, exchange] = [about.value?.model, lastExchange.value];
  return (
    <div class="actions settings">
      {"explain" in step.request && (
        <label class="field">
          Callees
          <select value={mode.value} onChange={({ currentTarget }) => mode.set(currentTarget.value as ExplainMode)}>
            {Object.entries(MODE_NAMES).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <label class="field">
        Budget
        <input
          key={budget.value}
          type="number"
          min={0}
          step={500}
          defaultValue={budget.value ?? ""}
          placeholder={String(briefing.value?.budget ?? "")}
          onChange={({ currentTarget }) => budget.set(currentTarget.valueAsNumber || undefined)}
        />
      </label>
      <span class="aside">{model}</span>
      {model && (
        <Button
          icon={exchange?.controller ? "stop" : exchange ? "reset" : "spark"}
          primary={!exchange}
          disabled={!exchange?.controller && fresh.value.error !== undefined}
          // The first click of two turns the button into its opposite.
          onClick={({ detail }) => detail <= 1 && (exchange?.controller ? stop() : answer())}
        >
          {exchange?.controller ? "Stop" : exchange ? "Answer again" : "Answer"}
        </Button>
      )}
    </div>
  );
}

/** What stands in the way of an answer to the last step, or casts doubt on it. */
function Standing() {
  const [{ result, error }, briefing] = [conversation.fresh.value, conversation.briefing.value];
  return (
    <>
      {!error && !briefing && <Loading />}
      {error && (
        <Callout tone="danger" icon="warning">
          <p role="alert">
            <Prose text={inPageTerms(error)} />
          </p>
        </Callout>
      )}
      {result && briefing && result.prompt !== briefing.prompt && (
        <Callout tone="caution">
          The code or the settings have changed since this answer. Below is the prompt that it was given.
        </Callout>
      )}
      {briefing && about.value && !about.value.model && (
        <Callout>
          <p>
            No model is set, so there is no answer. Copy the prompt below into any chat, or run{" "}
            <code>portolan config set model PROVIDER/NAME</code> and reload.
            {isEmbedded && " In VS Code, the command “Portolan: Choose a model” does both."}
          </p>
        </Callout>
      )}
      <Caveats of={briefing?.warnings} />
    </>
  );
}

function QuestionBox({ isFollowUp }: { readonly isFollowUp: boolean }) {
  const submit = (): void => {
    if (draft.value.trim() === "") return;
    conversation.ask(draft.value.trim());
    draft.value = "";
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    submit();
  };
  return (
    <div class="question-box">
      <textarea
        id={QUESTION_ID}
        aria-label="Question"
        rows={1}
        placeholder={isFollowUp ? "Ask a follow-up question" : "Ask about this repository"}
        value={draft.value}
        onInput={({ currentTarget }) => {
          draft.value = currentTarget.value;
        }}
        onKeyDown={onKeyDown}
      />
      {/* A long answer scrolls its own Stop out of sight. */}
      {conversation.isAnswering.value && about.value?.model && (
        <Button icon="stop" label="Stop the answer (Esc)" onClick={conversation.stop} />
      )}
      <Button primary disabled={draft.value.trim() === ""} onClick={submit}>
        Ask
      </Button>
    </div>
  );
}

/** The server's advice is worded for the command line. */
function inPageTerms(message: string): string {
  return message.replace("--budget", "the budget").replace("select less with path:from-to", "select fewer lines");
}
