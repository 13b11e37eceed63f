/** A model's answer as far as it has come, with all that is wrong with it. */
import { describeUnknownCitations, withCitations } from "../../src/llm/citations.ts";
import { Callout } from "../features/parts.tsx";
import { Prose } from "../shell/controls.tsx";
import type { Exchange } from "./conversation.ts";
import { Markdown } from "./markdown.tsx";

export function AnswerView({ exchange }: { readonly exchange: Exchange }) {
  const { text, sources, controller, notice, partial, error } = exchange;
  const unknown = describeUnknownCitations(withCitations({ model: "", text }, sources));
  return (
    <section class="answer" aria-label="Answer" aria-live="polite" aria-busy={controller !== undefined}>
      {text && <Markdown text={text} sources={sources} />}
      {controller && <p class="waiting muted">{notice ?? (text ? "Writing…" : "Waiting for the model…")}</p>}
      {unknown && (
        <Callout tone="warning" icon="warning">
          The answer {unknown}. Check what it says there.
        </Callout>
      )}
      {partial && (
        <Callout tone="warning" icon="warning">
          {text ? "The answer is incomplete" : "There is no answer"}: {partial}.
        </Callout>
      )}
      {error && (
        <Callout tone="danger" icon="warning">
          <p role="alert">
            <Prose text={error} />
          </p>
        </Callout>
      )}
    </section>
  );
}
