/** The pieces of a prompt with the reason for each, what was dropped, and the prompt itself. */
import { count } from "../../src/base/plural.ts";
import { visit } from "../features/detour.tsx";
import { nameOf, shortPlace } from "../features/names.ts";
import { CopyButton } from "../features/parts.tsx";
import { Button, Prose } from "../shell/controls.tsx";
import { isolate, reveal } from "../state/actions.ts";
import { focusMode, target } from "../state/view.ts";
import type { Briefing, Piece } from "./briefing.ts";
import { Disclosure } from "./disclosure.tsx";

const DROPPED_IN_SIGHT = 5;

export function BriefingView({ briefing }: { readonly briefing: Briefing }) {
  const { prompt, tokens, budget, selection, pieces, files, units } = briefing;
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
        <ul class="pieces">
          {pieces.map((piece) => (
            <li key={piece.number}>
              <PieceRow piece={piece} />
            </li>
          ))}
        </ul>
        {pieces.length > 0 && (
          <Disclosure title="Scores">
            <Scores pieces={pieces} hasDistances={hasDistances} />
          </Disclosure>
        )}
      </section>
      <Dropped briefing={briefing} />
      <section class="section prompt" aria-label="Prompt">
        <Disclosure title="The exact prompt">
          <pre>{prompt}</pre>
        </Disclosure>
        <CopyButton text={prompt}>Copy the prompt</CopyButton>
      </section>
    </>
  );
}

function PieceRow({ piece }: { readonly piece: Piece }) {
  const { number, node, path, startLine, endLine, reason } = piece;
  return (
    <button
      type="button"
      class="entry"
      title={path}
      onClick={() => visit({ path, lines: { startLine, endLine }, version: piece.version })}
    >
      <span class="entry-title">
        <span class="citation">{number}</span>
        <span class="name">{nameOf(node)}</span>
        <span class="place-note muted name">{shortPlace({ path, line: startLine })}</span>
      </span>
      <span class="muted">
        <Prose text={reason} />
      </span>
    </button>
  );
}

function Scores({ pieces, hasDistances }: { readonly pieces: readonly Piece[]; readonly hasDistances: boolean }) {
  return (
    <table class="scores">
      <thead>
        <tr>
          <th>Piece</th>
          {hasDistances && <th title="Structural edges from the class or file of the selection">Distance</th>}
          <th>Score</th>
          <th>Mode</th>
          <th>Tokens</th>
        </tr>
      </thead>
      <tbody>
        {pieces.map(({ number, node, distance, score, mode, tokens }) => (
          <tr key={number}>
            <th scope="row" class="name">
              <span class="citation">{number}</span> {nameOf(node)}
            </th>
            {hasDistances && <td>{distance ?? "call only"}</td>}
            <td>{score.toFixed(2)}</td>
            <td>{mode}</td>
            <td>{tokens}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Dropped({ briefing: { dropped, turnsDropped } }: { readonly briefing: Briefing }) {
  const rowsOf = (some: Briefing["dropped"]) => (
    <ul>
      {some.map(({ node, why }, index) => (
        <li key={index}>
          <button type="button" class="entry" title={node} onClick={() => target.set(node)}>
            <span class="entry-title">
              <span class="name">{nameOf(node)}</span>
            </span>
            <span class="muted">{why}</span>
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <section class="section" aria-label="Dropped">
      <h3>
        Dropped <span class="muted">{dropped.length + turnsDropped}</span>
      </h3>
      {dropped.length + turnsDropped === 0 && <p class="entry muted">Nothing was left out for want of room.</p>}
      {turnsDropped > 0 && (
        <p class="entry muted">
          The oldest {turnsDropped === 1 ? "turn" : count(turnsDropped, "turn")} of this conversation: no room in the
          budget.
        </p>
      )}
      {rowsOf(dropped.slice(0, DROPPED_IN_SIGHT))}
      {dropped.length > DROPPED_IN_SIGHT && (
        <Disclosure title={`${dropped.length - DROPPED_IN_SIGHT} more`}>
          {rowsOf(dropped.slice(DROPPED_IN_SIGHT))}
        </Disclosure>
      )}
    </section>
  );
}
