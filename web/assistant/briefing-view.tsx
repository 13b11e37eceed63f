/** The pieces of a prompt with the reason for each, what was dropped, and the prompt itself. */
import { count } from "../../src/base/plural.ts";
import { visit } from "../features/detour.tsx";
import { nameOf, shortPlace } from "../features/names.ts";
import { CopyButton } from "../features/parts.tsx";
import { Section } from "../panel/lists.tsx";
import { Button, Icon, Prose } from "../shell/controls.tsx";
import { isolate, reveal } from "../state/actions.ts";
import { focusMode, target } from "../state/view.ts";
import type { Briefing, Piece } from "./briefing.ts";

export function BriefingView({ briefing }: { readonly briefing: Briefing }) {
  const { prompt, tokens, budget, selection, pieces, dropped, files, units } = briefing;
  const hasDistances = selection.length > 0;
  return (
    <>
      <section class="section" aria-label="In the prompt">
        <div class="title-row">
          <h3>
            In the prompt <span class="muted">{pieces.length}</span>
          </h3>
          <meter aria-label="Share of the budget" value={tokens} max={budget} />
          <span class="muted usage">
            {tokens.toLocaleString("en")} of {count(budget, "token")}
          </span>
          {focusMode.value === "only" ? (
            <Button icon="expand" label="Show these in the whole map" onClick={() => reveal(files)} />
          ) : (
            <Button icon="focus" label="Show only these on the map" onClick={() => isolate(units)} />
          )}
        </div>
        {pieces.length === 0 && (
          <p class="entry muted">{hasDistances ? "The selection alone, with no callee." : "No code."}</p>
        )}
        <table class="pieces" hidden={pieces.length === 0}>
          <thead>
            <tr>
              <th>Piece and reason</th>
              {hasDistances && <th title="Structural edges from the class or file of the selection">Distance</th>}
              <th>Score</th>
              <th>Mode</th>
              <th>Tokens</th>
            </tr>
          </thead>
          <tbody>
            {pieces.map((piece) => (
              <PieceRow key={piece.number} piece={piece} hasDistance={hasDistances} />
            ))}
          </tbody>
        </table>
      </section>
      <Section title="Dropped" items={dropped} limit={5}>
        {({ node, why }) => (
          <button type="button" class="row" title={node} onClick={() => target.set(node)}>
            <span class="name">{nameOf(node)}</span>
            <span class="aside">{why}</span>
          </button>
        )}
      </Section>
      <section class="section prompt" aria-label="Prompt">
        <details>
          <summary>
            <Icon name="right" /> The exact prompt
          </summary>
          <pre>{prompt}</pre>
        </details>
        <CopyButton text={prompt}>Copy the prompt</CopyButton>
      </section>
    </>
  );
}

function PieceRow({ piece, hasDistance }: { readonly piece: Piece; readonly hasDistance: boolean }) {
  const { number, node, path, startLine, endLine, distance, score, mode, tokens, reason } = piece;
  return (
    <tr>
      <th scope="row">
        <button type="button" class="entry" title={path} onClick={() => visit({ path, lines: { startLine, endLine } })}>
          <span class="entry-title">
            <span class="citation">{number}</span>
            <span class="name">{nameOf(node)}</span>
            <span class="place-note muted name">{shortPlace({ path, line: startLine })}</span>
          </span>
          <span class="muted">
            <Prose text={reason} />
          </span>
        </button>
      </th>
      {hasDistance && <td>{distance ?? "call only"}</td>}
      <td>{score.toFixed(2)}</td>
      <td>{mode}</td>
      <td>{tokens}</td>
    </tr>
  );
}
