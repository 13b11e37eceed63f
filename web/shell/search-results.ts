/** What the search box lists: names first, then lines that hold the text. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Found } from "../../src/features/explorer/search.ts";
import type { TextMatches } from "../../src/features/explorer/text-search.ts";
import { call, messageOf } from "../state/client.ts";
import { tests, view } from "../state/view.ts";

export interface Results {
  readonly query: string;
  readonly entries: readonly Found[];
  /** Absent until the text has been looked for. */
  readonly text?: TextMatches;
  readonly wantsText: boolean;
  readonly error?: string;
}

/** Reading every file is costly, so it waits for a pause in the typing. */
const PAUSE_MS = 150;

export function searchNames(query: string, signal?: AbortSignal): Promise<readonly Found[]> {
  return call("search", { query, view: view.value, tests: tests.value }, { signal });
}

/** The last results stay until the next come. Text is looked for if it is quoted, or is no name. */
export function useResults(query: string): Results | undefined {
  const [results, setResults] = useState<Results | undefined>(undefined);
  const quoted = /^"\s*[^\s"]/.test(query) ? query.replace(/^"|"$/g, "") : undefined;
  useLayoutEffect(() => {
    if (query === "") return setResults(undefined);
    if (quoted) return setResults({ query, entries: [], wantsText: true });
    const controller = new AbortController();
    const show = (next: Results): unknown => controller.signal.aborted || setResults(next);
    searchNames(query, controller.signal).then(
      (entries) => show({ query, entries, wantsText: entries.length === 0 || /\s/.test(query) }),
      (error) => show({ query, entries: [], wantsText: false, error: messageOf(error) }),
    );
    return () => controller.abort();
  }, [query]);

  useEffect(() => {
    if (results?.query !== query || !results.wantsText) return;
    const controller = new AbortController();
    const add = (more: Partial<Results>): unknown =>
      controller.signal.aborted || setResults({ ...results, ...more, wantsText: false });
    const timer = setTimeout(() => {
      call("text", { text: quoted ?? query }, controller).then(
        (text) => add({ text }),
        (error) => add({ error: messageOf(error) }),
      );
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [query, results]);
  return results;
}
