/** Find in the whole file. The browser's own sees only the lines that are drawn. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { groupBy } from "../../src/base/collections.ts";
import { hasCapital, nativeLiteral } from "../../src/base/literal.ts";
import { Button, Icon } from "../shell/controls.tsx";

export interface Match {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

export interface Found {
  readonly matches: readonly Match[];
  readonly byLine: ReadonlyMap<number, readonly Match[]>;
  readonly current?: Match;
  step(by: 1 | -1): void;
}

const FIND_ID = "find";
const MOST_MATCHES = 20_000;

/** Absent while the bar is closed. It lasts from file to file. */
const query = signal<string | undefined>(undefined);

/** With the text that is selected, if that is a part of one line. */
export function openFind(): void {
  const selected = getSelection()?.toString() ?? "";
  query.value = selected !== "" && !selected.includes("\n") ? selected : (query.value ?? "");
  focusBox();
}

/** Says whether it was open. */
export function closeFind(): boolean {
  const wasOpen = query.value !== undefined;
  query.value = undefined;
  return wasOpen;
}

/** Typing or stepping goes to a match; the first is the next one from `lineInSight`. Opening a file goes to none. */
export function useFound(lines: readonly string[], lineInSight: () => number, onGo: (match: Match) => void): Found {
  const text = query.value ?? "";
  const matches = useMemo(() => matchesIn(lines, text), [lines, text]);
  const byLine = useMemo(() => groupBy(matches, ({ line }) => line), [matches]);
  const [chosen, setChosen] = useState<Match | undefined>(undefined);
  const current = chosen && matches.includes(chosen) ? chosen : undefined;
  const go = (match: Match | undefined): void => {
    setChosen(match);
    if (match) onGo(match);
  };
  const next = (): number => {
    const from = lineInSight();
    return Math.max(
      0,
      matches.findIndex(({ line }) => line >= from),
    );
  };
  const sought = useRef(text);
  useLayoutEffect(() => {
    if (sought.current !== text) go(matches[next()]);
    sought.current = text;
  }, [text]);
  const step = (by: 1 | -1): void =>
    go(matches.at((current ? matches.indexOf(current) + by : next() + Math.min(0, by)) % matches.length));
  return { matches, byLine, current, step };
}

export function FindBar({ found, onClose }: { readonly found: Found; onClose(): void }) {
  const [text, { matches, current, step }] = [query.value, found];
  const wasOpen = useRef(text !== undefined);
  useLayoutEffect(() => {
    if (text !== undefined && !wasOpen.current) focusBox();
    wasOpen.current = text !== undefined;
  }, [text]);
  if (text === undefined) return null;
  const total = `${matches.length.toLocaleString("en")}${matches.length === MOST_MATCHES ? "+" : ""}`;
  const tally = current ? `${(matches.indexOf(current) + 1).toLocaleString("en")} of ${total}` : `${total} found`;
  return (
    <search class="find">
      <Icon name="search" />
      <input
        id={FIND_ID}
        type="text"
        aria-label="Find in this file"
        placeholder="Find in this file"
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => {
          query.value = currentTarget.value;
        }}
        onKeyDown={({ key, shiftKey }) => key === "Enter" && step(shiftKey ? -1 : 1)}
      />
      <output class="muted">{text === "" ? "" : matches.length === 0 ? "No match" : tally}</output>
      <Button icon="up" label="Previous match" disabled={matches.length === 0} onClick={() => step(-1)} />
      <Button icon="down" label="Next match" disabled={matches.length === 0} onClick={() => step(1)} />
      <Button icon="close" label="Close Find" onClick={onClose} />
    </search>
  );
}

function focusBox(): void {
  const box = document.querySelector<HTMLInputElement>(`#${FIND_ID}`);
  box?.focus();
  box?.select();
}

/** As in `portolan search`, text without capitals matches in any case. */
function matchesIn(lines: readonly string[], text: string): Match[] {
  const matches: Match[] = [];
  if (text === "") return matches;
  const literal = nativeLiteral(text, !hasCapital(text));
  const pattern = new RegExp(literal, `${literal.flags}g`);
  for (const [at, line] of lines.entries()) {
    for (const { index, 0: found } of line.matchAll(pattern))
      if (matches.push({ line: at + 1, start: index, end: index + found.length }) === MOST_MATCHES) return matches;
  }
  return matches;
}
