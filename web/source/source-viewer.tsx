/** Shows a file of any length by drawing only the lines in sight. Lines are selected with the pointer or the keys. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { SourceFile } from "../../src/features/explorer/lookup-operations.ts";
import type { LineRange } from "../../src/graph/model.ts";
import { clamp } from "../layout/geometry.ts";
import { CodeLines, useHighlighted } from "./code.tsx";

interface SourceViewerProps {
  readonly file: SourceFile;
  readonly selection: LineRange | undefined;
  onSelect(lines: LineRange | undefined): void;
}

/** As in the style sheet. */
const LINE_HEIGHT = 19;
const PAGE = 100;
const CONTEXT_LINES = 6;

export function SourceViewer({ file, selection, onSelect }: SourceViewerProps) {
  const text = useMemo(() => file.lines.join("\n"), [file]);
  const lines = useHighlighted(text, file.path);
  const scroller = useRef<HTMLElement>(null);
  const anchor = useRef<number | undefined>(undefined);
  const [page, setPage] = useState(0);
  const [first, end] = [Math.max(0, (page - 1) * PAGE), Math.min(lines.length, (page + 3) * PAGE)];
  const { startLine = 0, endLine = 0 } = selection ?? {};

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || !selection) return;
    const [top, bottom] = [(startLine - 1) * LINE_HEIGHT, endLine * LINE_HEIGHT];
    const isInSight = bottom > element.scrollTop && top < element.scrollTop + element.clientHeight - LINE_HEIGHT;
    if (!isInSight) element.scrollTop = top - CONTEXT_LINES * LINE_HEIGHT;
  }, [startLine, endLine]);

  // With nothing selected, the first declaration says more than a licence and imports do.
  useLayoutEffect(() => {
    const opening = file.symbols.find(({ kind }) => kind !== "module")?.startLine ?? 1;
    if (scroller.current && !selection) scroller.current.scrollTop = (opening - 1 - CONTEXT_LINES) * LINE_HEIGHT;
  }, []);

  const lineAt = ({ clientY }: PointerEvent): number => {
    const { top = 0 } = scroller.current?.firstElementChild?.getBoundingClientRect() ?? {};
    return clamp(Math.floor((clientY - top) / LINE_HEIGHT) + 1, 1, lines.length);
  };
  const reach = (line: number, isExtending: boolean): void => {
    const from = isExtending ? (anchor.current ?? (startLine || line)) : line;
    anchor.current = from;
    onSelect({ startLine: Math.min(from, line), endLine: Math.max(from, line) });
  };
  const isOnCode = ({ target }: Event): boolean => target instanceof Element && target.closest(".line") !== null;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    const moving = anchor.current === endLine ? startLine : endLine;
    reach(clamp(moving + (event.key === "ArrowUp" ? -1 : 1), 1, lines.length), event.shiftKey);
  };
  /** The innermost symbol whose name is on the line. */
  const selectSymbol = (event: MouseEvent): void => {
    const symbol = file.symbols.findLast(({ line }) => line === startLine);
    if (symbol && isOnCode(event)) onSelect({ startLine: symbol.startLine, endLine: symbol.endLine });
  };

  return (
    <section
      ref={scroller}
      class="code viewer"
      aria-label={file.path}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and its lines are selected with the arrow keys
      tabIndex={0}
      onScroll={({ currentTarget }) => setPage(Math.floor(currentTarget.scrollTop / LINE_HEIGHT / PAGE))}
      onPointerDown={(event) => event.button === 0 && isOnCode(event) && reach(lineAt(event), event.shiftKey)}
      onPointerMove={(event) => event.buttons === 1 && isOnCode(event) && reach(lineAt(event), true)}
      onDblClick={selectSymbol}
      onKeyDown={onKeyDown}
    >
      <div class="lines" style={{ padding: `${first * LINE_HEIGHT}px 0 ${(lines.length - end) * LINE_HEIGHT}px` }}>
        <CodeLines
          lines={lines.slice(first, end)}
          startLine={first + 1}
          classOf={(line) => (line >= startLine && line <= endLine ? "selected" : undefined)}
        />
      </div>
    </section>
  );
}
