/** A model's answer as far as it has come, with all that is wrong with it. */
import { describeUnknownCitations, withCitations } from "../../src/llm/citations.ts";
import { Callout } from "../features/parts.tsx";
import { Prose } from "../shell/controls.tsx";
import type { Exchange } from "./conversation.ts";
import { Disclosure } from "./disclosure.tsx";
import { Markdown } from "./markdown.tsx";

export function AnswerView({ exchange }: { readonly exchange: Exchange }) {
  const { text, controller, notice, earlier } = exchange;
  return (
    <section class="answer" aria-label="Answer" aria-live="polite" aria-busy={controller !== undefined}>
      {earlier && !text && <Attempt exchange={earlier} />}
      <Attempt exchange={exchange} />
      {controller && <p class="waiting muted">{notice ?? (text ? "Writing…" : "Waiting for the model…")}</p>}
      {earlier && !text && !controller && <p class="muted">The earlier answer is kept.</p>}
      {earlier && text && !controller && (
        <Disclosure title="The earlier answer">
          <Attempt exchange={earlier} />
        </Disclosure>
      )}
    </section>
  );
}

function Attempt({ exchange }: { readonly exchange: Exchange }) {
  const { text, sources, partial, error, earlier } = exchange;
  const unknown = describeUnknownCitations(withCitations({ model: "", text }, sources));
  return (
    <>
      {text && <Markdown text={text} sources={sources} />}
      {unknown && (
        <Callout tone="warning" icon="warning">
          The answer {unknown}. Check what it says there.
        </Callout>
      )}
      {partial && (
        <Callout tone="warning" icon="warning">
          {text ? "The answer is incomplete" : `There is no ${earlier ? "new " : ""}answer`}: {partial}.
        </Callout>
      )}
      {error && (
        <Callout tone="danger" icon="warning">
          <p role="alert">
            <Prose text={error} />
          </p>
        </Callout>
      )}
    </>
  );
}
