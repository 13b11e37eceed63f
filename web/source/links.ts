/** The names in the open file that lead somewhere, and where. */
import { useMemo } from "preact/hooks";
import { groupBy } from "../../src/base/collections.ts";
import type { Target } from "../../src/features/explorer/source-operations.ts";
import { textField } from "../state/address.ts";
import { useCall } from "../state/use-call.ts";
import type { SourcePlace } from "../state/view.ts";

export interface Link {
  readonly line: number;
  readonly start: number;
  readonly end: number;
  readonly targets: readonly Target[];
  /** It is the declaration's own name, and so leads to its uses. */
  readonly declares: boolean;
}

export interface Links {
  readonly byLine: ReadonlyMap<number, readonly Link[]>;
  /** `plain` lacks namesakes that share a line, and renamed imports. */
  readonly state: "awaited" | "plain" | "all";
  readonly error?: string;
}

/** The id of the node whose uses are listed under the source. */
export const listedUses = textField("uses");

/** Only links that were made for this version of the text are given. */
export function useLinks(path: string, version: string | undefined): Links {
  const plain = useCall("links", { path, all: false });
  // The server answers one call at a time, so the slow one must not come first.
  const all = useCall("links", plain.result && version ? { path, all: true } : undefined);
  const found = [all.result, plain.result].find((each) => each && each.version === version);
  const byLine = useMemo(() => {
    const links = (found?.links ?? []).map(([line, start, end, indexes, declares]): Link => {
      return { line, start, end, declares, targets: indexes.flatMap((index) => found?.targets[index] ?? []) };
    });
    return groupBy(links, ({ line }) => line);
  }, [found]);
  const state = found && found === all.result ? "all" : plain.result || plain.error ? "plain" : "awaited";
  return { byLine, state, error: plain.error ?? all.error };
}

export function placeOf({ path, line }: Pick<Target, "path" | "line">): SourcePlace {
  return { path, lines: line === undefined ? undefined : { startLine: line, endLine: line } };
}
