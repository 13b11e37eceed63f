/** The search box. Results follow each key, and choosing one jumps to it on the map, or to its line. */
import { batch } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Found } from "../../src/features/explorer/search.ts";
import { InlineCode } from "../source/code.tsx";
import { placeOf } from "../source/links.ts";
import { isFullWidth } from "../source/room.ts";
import { awaitsFocus, focusViewer } from "../source/source-viewer.tsx";
import { jumpTo, showSource } from "../state/actions.ts";
import { isEmbedded, tellHost } from "../state/host.ts";
import { type SourcePlace, tab } from "../state/view.ts";
import { Icon } from "./controls.tsx";
import { type IconName, KIND_ICONS } from "./icons.ts";
import { type Results, searchNames, useResults } from "./search-results.ts";

export const SEARCH_ID = "search";

interface Option {
  readonly icon: IconName;
  readonly name: ComponentChildren;
  readonly place: string;
  choose(): void;
}

export function Search() {
  const [text, setText] = useState("");
  const [active, setActive] = useState(0);
  // Enter that comes before the results means the best of them.
  const [isDecided, setDecided] = useState(false);
  const query = text.trim();
  const found = useResults(query);

  const finish = (go?: () => void): void => {
    setText("");
    if (tab.value === "source" && isFullWidth.value) focusViewer();
    else document.querySelector<HTMLElement>('[role="treeitem"][tabindex="0"]')?.focus({ preventScroll: true });
    if (go) batch(go);
  };
  const options = found ? optionsOf(found, finish, setText) : [];
  const remark = found && remarkOn(found);
  useLayoutEffect(() => setActive(0), [found?.query]);
  useEffect(() => {
    if (!isDecided || found?.query !== query || (found.wantsText && !options[active])) return;
    setDecided(false);
    options[active]?.choose();
  }, [isDecided, found]);
  useEffect(() => {
    document.getElementById(`result-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [active]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? options.length - 1 : undefined;
    if (step !== undefined) setActive((active + step) % Math.max(1, options.length));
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
        aria-activedescendant={options[active] && `result-${active}`}
        placeholder="Search names, text or path:line"
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => {
          setText(currentTarget.value);
          setDecided(false);
        }}
        onKeyDown={onKeyDown}
        // The server prepares its list of names while the first letters are typed.
        onFocus={() => searchNames("_").catch(() => {})}
      />
      <kbd>/</kbd>
      {found && (
        <div id="results" class="sheet results" role="listbox" aria-label={`Results for ${found.query}`}>
          {options.map(({ icon, name, place, choose }, index) => (
            <div
              key={index}
              id={`result-${index}`}
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              onPointerMove={() => setActive(index)}
              onMouseDown={(event) => {
                event.preventDefault();
                choose();
              }}
            >
              <Icon name={icon} />
              <span class="name">{name}</span>
              <span class="path">
                <bdi>{place}</bdi>
              </span>
            </div>
          ))}
          {remark && <p class="muted">{remark}</p>}
        </div>
      )}
    </div>
  );
}

function optionsOf(
  { query, entries, text, wantsText, error }: Results,
  finish: (go: () => void) => void,
  retype: (text: string) => void,
): Option[] {
  const names = entries.map(
    (entry): Option => ({
      icon: KIND_ICONS[entry.kind],
      name: (
        <>
          {entry.label}
          <span class="muted">{entry.note}</span>
        </>
      ),
      place: entry.path,
      choose: () => finish(() => goTo(entry)),
    }),
  );
  const lines = (text?.matches ?? []).map(
    (match): Option => ({
      icon: "code",
      name: <InlineCode text={match.code} path={match.path} />,
      place: `${match.path}:${match.line}`,
      choose: () => finish(() => read(placeOf(match))),
    }),
  );
  if (text || wantsText || error || entries[0]?.lines) return [...names, ...lines];
  const name = `Find the text “${query}” in all files`;
  return [...names, { icon: "search", name, place: "", choose: () => retype(`"${query}"`) }];
}

function remarkOn({ entries, text, wantsText, error }: Results): string | undefined {
  if (error) return error;
  if (wantsText) return "Searching the text of all files…";
  if (text?.hasMore) return `These are the first ${text.matches.length} lines. Type more to narrow them down.`;
  return entries.length === 0 && text?.matches.length === 0 ? "No name or line matches." : undefined;
}

function goTo(entry: Found): void {
  jumpTo(entry);
  if (entry.lines) read({ path: entry.path, lines: entry.lines });
}

function read(place: SourcePlace): void {
  if (isEmbedded) tellHost({ type: "open", path: place.path, line: place.lines?.startLine ?? 1 });
  else {
    showSource(place);
    awaitsFocus.value = true;
  }
}
