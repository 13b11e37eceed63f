/** Keeps a highlight, or a citation, on its code while the file is edited. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { LineRange } from "../../src/graph/model.ts";
import { type CallOptions, call } from "../state/client.ts";
import { useCall } from "../state/use-call.ts";
import { type SourcePlace, source, targetOf } from "../state/view.ts";

export type Versioned<Place> = Place & Pick<SourcePlace, "version">;

/** Gives a function that marks a place with the version that its file has now, if that is one of these. */
export async function versionMarker(
  paths: readonly string[],
  options: CallOptions,
): Promise<<Place extends { readonly path: string }>(place: Place) => Versioned<Place>> {
  const versions = await call("versions", { paths }, options);
  return (place) => ({ ...place, version: versions[paths.indexOf(place.path)] ?? undefined });
}

/** The lines to highlight in the text of this version, and what the user must be told of them. */
export function useFollowed(place: SourcePlace, version: string | undefined): { lines?: LineRange; note?: string } {
  const { path, lines, version: since } = place;
  const isOld = lines !== undefined && since !== undefined && version !== undefined && since !== version;
  const { result } = useCall("follow", isOld ? { path, lines, version: since } : undefined);
  const [told, setTold] = useState<{ readonly at: string; readonly note: string } | undefined>(undefined);

  useLayoutEffect(() => {
    // The lines of a card follow the map, and are not in the address.
    if (source.value !== place || !lines || !version) return;
    if (since === undefined) source.set({ ...place, version }, "replace");
    if (result?.version !== version) return;
    const next = { path, lines: result.lines, version };
    const note = result.lines
      ? "The highlighted code has been edited since it was chosen."
      : `The code that was at ${describeLines(lines)} has been changed or removed, and cannot be followed.`;
    if (!result.lines || result.isEdited) setTold({ at: targetOf(next), note });
    else setTold((last) => (last?.at === targetOf(place) ? { ...last, at: targetOf(next) } : undefined));
    source.set(next, "replace");
  }, [place, version, result]);

  return { lines: isOld ? undefined : lines, note: told?.at === targetOf(place) ? told.note : undefined };
}

export function describeLines({ startLine, endLine }: LineRange): string {
  return startLine === endLine ? `line ${startLine}` : `lines ${startLine}–${endLine}`;
}
