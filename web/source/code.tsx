/** Highlighted code. Invariant: source only ever becomes text nodes, never markup. */
import "./source.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Token } from "./grammars.ts";

export type Line = readonly Token[];

/** Longer text stays plain, since highlighting it would hold up the page. */
const MAX_LENGTH = 600_000;
const MAX_LINE_LENGTH = 2000;
/** From this length on, text is painted before it is highlighted. */
const LONG = 50_000;

const grammars = signal<typeof import("./grammars.ts") | undefined>(undefined);

/** Plain at first, and highlighted once the grammars are there. `hint` is a path, or the name of a language. */
export function useHighlighted(text: string, hint: string): readonly Line[] {
  const [isPainted, setPainted] = useState(text.length < LONG);
  useEffect(() => setPainted(true), []);
  const loaded = isPainted ? grammars.value : undefined;
  return useMemo(() => {
    if (!grammars.peek()) void loadGrammars();
    const plain = text.split("\n");
    const isModest = text.length <= MAX_LENGTH && plain.every(({ length }) => length <= MAX_LINE_LENGTH);
    const language = hint.endsWith("CMakeLists.txt") ? "cmake" : hint.slice(hint.lastIndexOf(".") + 1).toLowerCase();
    return (isModest && loaded?.tokenise(text, language)) || plain.map((line) => [{ text: line }]);
  }, [text, hint, loaded]);
}

export function Tokens({ line }: { readonly line: Line }) {
  return (
    <>
      {line.map(({ text, kinds }, index) =>
        kinds ? (
          <span key={index} data-token={kinds}>
            {text}
          </span>
        ) : (
          text
        ),
      )}
    </>
  );
}

export function InlineCode({ text, path }: { readonly text: string; readonly path: string }) {
  const [line = []] = useHighlighted(text, path);
  return (
    <code class="inline-code">
      <Tokens line={line} />
    </code>
  );
}

interface CodeLinesProps {
  readonly lines: readonly Line[];
  /** The number of the first. Without it, lines have no numbers. */
  readonly startLine?: number;
  /** A class for each line, such as `selected`. */
  classOf?(line: number): string | undefined;
  /** In place of the bare tokens. */
  contentOf?(tokens: Line, line: number): ComponentChildren;
}

export function CodeLines({ lines, startLine, classOf, contentOf }: CodeLinesProps) {
  return (
    <>
      {lines.map((line, index) => {
        const number = (startLine ?? 1) + index;
        return (
          <div key={number} class={`line ${classOf?.(number) ?? ""}`} data-line={number}>
            {startLine !== undefined && <span class="gutter" data-number={number} />}
            <code>{contentOf ? contentOf(line, number) : <Tokens line={line} />}</code>
          </div>
        );
      })}
    </>
  );
}

/** A block of code that is given as text. `language` may be a path. */
export function Code({ text, language, ...rest }: Omit<CodeLinesProps, "lines"> & Record<"text" | "language", string>) {
  return (
    <div class="code">
      <div class="lines">
        <CodeLines lines={useHighlighted(text, language)} {...rest} />
      </div>
    </div>
  );
}

async function loadGrammars(): Promise<void> {
  // Without them code stays plain.
  grammars.value = await import("./grammars.ts").catch(() => undefined);
}
