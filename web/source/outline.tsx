/** The declarations of the open file, beside it. */
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { SourceFile } from "../../src/features/explorer/source-operations.ts";
import { Icon } from "../shell/controls.tsx";
import { KIND_ICONS } from "../shell/icons.ts";
import { showSource } from "../state/actions.ts";
import { placeOf } from "./links.ts";

const INDENT = 12;
const MOST_LISTED = 1500;

export function Outline({ file, line = 0 }: { readonly file: SourceFile; readonly line: number | undefined }) {
  const rows = useMemo(() => {
    const open: number[] = [];
    return file.symbols.slice(0, MOST_LISTED).map((symbol) => {
      while ((open.at(-1) ?? Infinity) <= symbol.startLine) open.pop();
      return { symbol, depth: open.push(symbol.endLine) - 1 };
    });
  }, [file]);
  const current = file.symbols.findLast(({ startLine, endLine }) => startLine <= line && line <= endLine);
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  }, [current]);
  if (rows.length === 0) return null;
  return (
    <nav ref={list} class="outline" aria-label="Outline">
      {rows.map(({ symbol, depth }) => (
        <button
          key={symbol.id}
          type="button"
          class="row"
          style={{ paddingLeft: `${8 + depth * INDENT}px` }}
          title={symbol.label + (symbol.note ?? "")}
          aria-current={symbol === current}
          onClick={() => showSource(placeOf(symbol))}
        >
          <Icon name={KIND_ICONS[symbol.kind]} />
          <span class="name">
            {depth > 0 ? symbol.label.slice(symbol.label.indexOf(".") + 1) : symbol.label}
            <span class="muted">{symbol.note}</span>
          </span>
        </button>
      ))}
      {file.symbols.length > rows.length && <p class="muted">and {file.symbols.length - rows.length} more</p>}
    </nav>
  );
}
