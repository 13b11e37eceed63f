/** One line of the open file, with its links and what Find has found. */
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { targetOf } from "../state/view.ts";
import { type Line, Tokens } from "./code.tsx";
import type { Match } from "./find.tsx";
import { type Link, placeOf } from "./links.ts";

interface LinkedLineProps {
  readonly tokens: Line;
  readonly links: readonly Link[] | undefined;
  readonly matches: readonly Match[] | undefined;
  /** Given only if it is on this line. */
  readonly current: Match | undefined;
  /** Tab goes through the links of one line, and not through the thousands of a file. */
  readonly takesFocus: boolean;
  /** The id of a node whose names stand out. */
  readonly marked: string | undefined;
}

const MOST_MARKS = 200;

export function LinkedLine({ tokens, links, matches, current, takesFocus, marked }: LinkedLineProps) {
  return useMemo(() => {
    const line = matches ? withMatches(tokens, matches, current) : tokens;
    const parts: ComponentChildren[] = [];
    let at = 0;
    for (const { start, end, targets, declares } of links ?? []) {
      const [target] = targets;
      if (!target) continue;
      const address = declares
        ? { source: targetOf(placeOf(target)), uses: target.id }
        : { source: targetOf(placeOf(target)) };
      parts.push(
        <Tokens key={`before ${start}`} line={slice(line, at, start)} />,
        <a
          key={start}
          href={`#${new URLSearchParams(Object.entries({ tab: "source", ...address }))}`}
          class={targets.some(({ id }) => id === marked) ? "marked" : undefined}
          data-start={start}
          tabIndex={takesFocus ? 0 : -1}
          draggable={false}
        >
          <Tokens line={slice(line, start, end)} />
        </a>,
      );
      at = end;
    }
    return <>{[...parts, <Tokens key="rest" line={slice(line, at, Infinity)} />]}</>;
  }, [tokens, links, matches, current, takesFocus, marked]);
}

function withMatches(line: Line, matches: readonly Match[], current: Match | undefined): Line {
  // A minified line may have thousands.
  const shown = matches.length > MOST_MARKS ? matches.filter((each) => each === current) : matches;
  const marked = shown.flatMap((match, index) => [
    ...slice(line, shown[index - 1]?.end ?? 0, match.start),
    ...slice(line, match.start, match.end).map(({ text, kinds = "" }) => ({
      text,
      kinds: `${kinds} found${match === current ? " current" : ""}`,
    })),
  ]);
  return [...marked, ...slice(line, shown.at(-1)?.end ?? 0, Infinity)];
}

function slice(line: Line, start: number, end: number): Line {
  let at = 0;
  return line.flatMap(({ text, kinds }) => {
    const part = text.slice(Math.max(0, start - at), Math.max(0, end - at));
    at += text.length;
    return part === "" ? [] : { text: part, kinds };
  });
}
