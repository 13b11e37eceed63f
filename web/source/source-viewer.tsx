/** Shows a file of any length by drawing only the lines in sight. Lines are selected with the pointer or the keys. */
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { SourceFile } from "../../src/features/explorer/source-operations.ts";
import type { LineRange } from "../../src/graph/model.ts";
import { clamp } from "../layout/geometry.ts";
import { CodeLines, useHighlighted } from "./code.tsx";
import { closeFind, FindBar, useFound } from "./find.tsx";
import { HoverCard } from "./hover-card.tsx";
import { LinkedLine } from "./linked-line.tsx";
import { type Links, listedUses } from "./links.ts";
import { usePointing } from "./pointing.ts";

interface SourceViewerProps {
  readonly file: SourceFile;
  readonly links: Links;
  readonly selection: LineRange | undefined;
  onSelect(lines: LineRange | undefined): void;
}

/** As in the style sheet. */
const LINE_HEIGHT = 19;
const PAGE = 25;
const CONTEXT_LINES = 6;

/** How far each file was scrolled when it was left. */
const scrolled = new Map<string, number>();

/** Set when the keys are meant for a file that has yet to be drawn. */
export const awaitsFocus = signal(false);

export function focusViewer(): void {
  document.querySelector<HTMLElement>(".viewer")?.focus({ preventScroll: true });
}

export function SourceViewer({ file, links, selection, onSelect }: SourceViewerProps) {
  const text = useMemo(() => file.lines.join("\n"), [file]);
  const lines = useHighlighted(text, file.path);
  const scroller = useRef<HTMLElement>(null);
  const anchor = useRef<number | undefined>(undefined);
  const { startLine = 0, endLine = 0 } = selection ?? {};
  const cursor = anchor.current === endLine ? startLine : endLine;
  const pointing = usePointing(links);

  // With nothing selected, the first declaration says more than a licence and imports do.
  const opening = startLine || (file.symbols.find(({ kind }) => kind !== "module")?.startLine ?? 1);
  const [page, setPage] = useState(Math.floor(opening / PAGE));
  const first = clamp((page - 1) * PAGE, 0, lines.length);
  const end = Math.min(lines.length, (page + 2) * PAGE + Math.ceil(screen.height / LINE_HEIGHT));
  const scrollTo = (top: number): void => {
    if (!scroller.current) return;
    scroller.current.scrollTop = top;
    setPage(Math.floor(scroller.current.scrollTop / LINE_HEIGHT / PAGE));
  };
  const inSight = (): LineRange => {
    const { scrollTop = 0, clientHeight = 0 } = scroller.current ?? {};
    const [top, bottom] = [scrollTop / LINE_HEIGHT, (scrollTop + clientHeight) / LINE_HEIGHT];
    return { startLine: Math.ceil(top) + 1, endLine: Math.floor(bottom) };
  };
  useLayoutEffect(() => scrollTo(scrolled.get(file.path) ?? (opening - 1 - CONTEXT_LINES) * LINE_HEIGHT), []);
  useLayoutEffect(() => {
    const seen = inSight();
    // A line at the very edge may be clicked, and must not jump from under the pointer.
    const slack = anchor.current === startLine || anchor.current === endLine ? 1 : 0;
    if (selection && (endLine < seen.startLine - slack || startLine > seen.endLine + slack))
      scrollTo((startLine - 1 - CONTEXT_LINES) * LINE_HEIGHT);
  }, [startLine, endLine]);

  useLayoutEffect(() => {
    if (awaitsFocus.value) focusViewer();
    awaitsFocus.value = false;
  }, [awaitsFocus.value]);

  const lineAt = ({ clientY }: PointerEvent): number => {
    const { top = 0 } = scroller.current?.firstElementChild?.getBoundingClientRect() ?? {};
    return clamp(Math.floor((clientY - top) / LINE_HEIGHT) + 1, 1, lines.length);
  };
  const reach = (line: number, isExtending: boolean): void => {
    const fixed = selection && anchor.current === endLine ? endLine : startLine;
    const from = isExtending ? fixed || line : line;
    anchor.current = from;
    onSelect({ startLine: Math.min(from, line), endLine: Math.max(from, line) });
  };
  const lineInSight = (): number => {
    const seen = inSight();
    return cursor >= seen.startLine && cursor <= seen.endLine ? cursor : seen.startLine;
  };
  const found = useFound(file.lines, lineInSight, ({ line }) => {
    anchor.current = undefined;
    onSelect({ startLine: line, endLine: line });
    const seen = inSight();
    if (line < seen.startLine || line > seen.endLine) scrollTo((line - 1 - CONTEXT_LINES) * LINE_HEIGHT);
  });
  // A match may lie far to the right.
  useEffect(() => {
    scroller.current?.querySelector('[data-token~="current"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [found.current]);

  // A plain effect waits for the next paint, and the keys to copy may come before that.
  useLayoutEffect(() => {
    const copyLines = (event: ClipboardEvent): void => {
      if (!selection || !scroller.current?.contains(document.activeElement)) return;
      // The browser's own selection is right only while all of it is drawn.
      if (getSelection()?.isCollapsed === false && startLine > first && endLine <= end) return;
      event.preventDefault();
      event.clipboardData?.setData("text/plain", textOf(file, selection));
    };
    document.addEventListener("copy", copyLines);
    return () => document.removeEventListener("copy", copyLines);
  });

  const moveTo = (line: number, isExtending: boolean): void => {
    const seen = inSight();
    getSelection()?.removeAllRanges();
    focusViewer();
    reach(line, isExtending);
    if (line < seen.startLine) scrollTo((line - 1) * LINE_HEIGHT);
    else if (line > seen.endLine) scrollTo(line * LINE_HEIGHT - (scroller.current?.clientHeight ?? 0));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [{ key, shiftKey }, seen, focused] = [event, inSight(), pointing.at(event)];
    const screenful = seen.endLine - seen.startLine;
    const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -screenful, PageDown: screenful, Home: -Infinity, End: Infinity }[
      key
    ];
    if (step !== undefined && !event.altKey)
      moveTo(clamp((cursor || seen.startLine - 1) + step, 1, lines.length), shiftKey);
    else if (key === "a" && (event.ctrlKey || event.metaKey)) {
      getSelection()?.removeAllRanges();
      onSelect({ startLine: 1, endLine: lines.length });
    } else if (key === "u" && focused && !event.ctrlKey && !event.metaKey) pointing.listUses(focused.link);
    else if (key === "Escape" && pointing.pointed) pointing.show();
    else return;
    event.preventDefault();
  };
  const isOnCode = ({ target }: Event): boolean => target instanceof Element && target.closest(".line") !== null;
  /** The innermost symbol whose name is on the line. */
  const selectSymbol = (event: MouseEvent): void => {
    const symbol = file.symbols.findLast(({ line }) => line === startLine);
    if (symbol && isOnCode(event)) onSelect({ startLine: symbol.startLine, endLine: symbol.endLine });
  };

  const marked = pointing.pointed?.link.targets[0]?.id ?? listedUses.value;
  return (
    <div class="reader">
      <FindBar
        found={found}
        onClose={() => {
          closeFind();
          focusViewer();
        }}
      />
      <section
        ref={scroller}
        class="code viewer"
        aria-label={file.path}
        data-links={links.state}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and its lines are selected with the arrow keys
        tabIndex={0}
        onScroll={({ currentTarget: { scrollTop } }) => {
          scrolled.set(file.path, scrollTop);
          setPage(Math.floor(scrollTop / LINE_HEIGHT / PAGE));
          if (pointing.pointed) pointing.show();
        }}
        onPointerDown={(event) => event.button === 0 && isOnCode(event) && reach(lineAt(event), event.shiftKey)}
        onPointerMove={(event) => event.buttons === 1 && isOnCode(event) && reach(lineAt(event), true)}
        onPointerOver={(event) => pointing.showSoon(event.buttons === 0 ? pointing.at(event) : undefined)}
        onPointerLeave={() => pointing.showSoon()}
        onFocusIn={(event) => document.activeElement?.matches(":focus-visible") && pointing.show(pointing.at(event))}
        onClick={pointing.onClick}
        onDblClick={selectSymbol}
        onKeyDown={onKeyDown}
      >
        <div class="lines" style={{ padding: `${first * LINE_HEIGHT}px 0 ${(lines.length - end) * LINE_HEIGHT}px` }}>
          <CodeLines
            lines={lines.slice(first, end)}
            startLine={first + 1}
            classOf={(line) => (line >= startLine && line <= endLine ? "selected" : undefined)}
            contentOf={(tokens, line) => (
              <LinkedLine
                tokens={tokens}
                links={links.byLine.get(line)}
                matches={found.byLine.get(line)}
                current={found.current?.line === line ? found.current : undefined}
                takesFocus={line === cursor}
                marked={marked}
              />
            )}
          />
        </div>
      </section>
      {pointing.pointed && (
        <HoverCard
          {...pointing.pointed}
          openPath={file.path}
          onStay={pointing.stay}
          onLeave={() => pointing.showSoon()}
          onDone={() => {
            pointing.show();
            focusViewer();
          }}
        />
      )}
    </div>
  );
}

export function textOf({ lines }: SourceFile, { startLine, endLine }: LineRange): string {
  return lines.slice(startLine - 1, endLine).join("\n");
}
