/** The search box. Results follow each key, and choosing one jumps to it on the map. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Entry } from "../../src/features/explorer/details.ts";
import { jumpTo } from "../state/actions.ts";
import { call, messageOf } from "../state/client.ts";
import { tests, view } from "../state/view.ts";
import { Icon } from "./controls.tsx";
import { KIND_ICONS } from "./icons.ts";

export const SEARCH_ID = "search";

interface Found {
  readonly query: string;
  readonly entries: readonly Entry[];
  readonly error?: string;
}

export function Search() {
  const [text, setText] = useState("");
  const [found, setFound] = useState<Found | undefined>(undefined);
  const [active, setActive] = useState(0);
  // Enter that comes before the results means the best of them.
  const [isDecided, setDecided] = useState(false);
  const query = text.trim();
  const entries = found?.entries ?? [];
  const ask = (words: string, signal?: AbortSignal) =>
    call("search", { query: words, view: view.value, tests: tests.value }, { signal });

  const finish = (entry?: Entry): void => {
    setText("");
    setDecided(false);
    document.querySelector<HTMLElement>('[role="treeitem"][tabindex="0"]')?.focus({ preventScroll: true });
    if (entry) jumpTo(entry);
  };
  useLayoutEffect(() => {
    if (query === "") return setFound(undefined);
    const controller = new AbortController();
    const show = (next: Found): void => {
      if (controller.signal.aborted) return;
      setFound(next);
      setActive(0);
    };
    ask(query, controller.signal).then(
      (result) => show({ query, entries: result }),
      (error) => show({ query, entries: [], error: messageOf(error) }),
    );
    return () => controller.abort();
  }, [query]);
  useEffect(() => {
    if (!isDecided || found?.query !== query) return;
    if (entries[active]) finish(entries[active]);
    else setDecided(false);
  }, [isDecided, found]);
  useEffect(() => {
    document.getElementById(`result-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [active]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? entries.length - 1 : undefined;
    if (step !== undefined) setActive((active + step) % Math.max(1, entries.length));
    else if (event.key === "Enter") setDecided(query !== "");
    else if (event.key === "Escape") finish();
    else return;
    event.preventDefault();
  };

  return (
    <div class="search">
      <Icon name="search" />
      <input
        id={SEARCH_ID}
        type="text"
        role="combobox"
        aria-label="Search"
        aria-controls="results"
        aria-expanded={found !== undefined}
        aria-activedescendant={entries[active] && `result-${active}`}
        placeholder="Search files and symbols"
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={onKeyDown}
        // The server prepares its list of names while the first letters are typed.
        onFocus={() => ask("_").catch(() => {})}
      />
      <kbd>/</kbd>
      {found && (
        <div id="results" class="sheet results" role="listbox" aria-label={`Results for ${found.query}`}>
          {entries.map((entry, index) => (
            <div
              key={entry.id}
              id={`result-${index}`}
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              onPointerMove={() => setActive(index)}
              onMouseDown={(event) => {
                event.preventDefault();
                finish(entry);
              }}
            >
              <Icon name={KIND_ICONS[entry.kind]} />
              <span class="name">
                {entry.label}
                <span class="muted">{entry.note}</span>
              </span>
              <span class="path">
                <bdi>{entry.path}</bdi>
              </span>
            </div>
          ))}
          {entries.length === 0 && <p class="muted">{found.error ?? `Nothing is called “${found.query}”.`}</p>}
        </div>
      )}
    </div>
  );
}
