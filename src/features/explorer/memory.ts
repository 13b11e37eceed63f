/** What the explorer's operations work out once for each state of the files. */
import type { BuildMap } from "../../graph/build-map.ts";
import { remember, type Session } from "../../session/operation.ts";
import { buildMapOf } from "../build/build-map.ts";
import { type Atlas, buildAtlas, fileAtlas, typeAtlas } from "./atlas.ts";
import { matchingPalette, type Palette, paletteOf } from "./colours.ts";
import type { Colouring, View } from "./model.ts";
import { type Outline, outlineOf } from "./outline.ts";
import { type Gazetteer, gazetteerOf } from "./search.ts";

/** Routes have no outline of their own: their cards take their colours from files. */
export function outlineFor(session: Session, shown: View, tests: boolean): Promise<Outline> {
  const view = shown === "routes" ? "files" : shown;
  return remember(session, `map outline ${view} ${tests}`, async () => outlineOf(await atlasFor(session, view, tests)));
}

/** The files without the tests set the colours for all else. Communities are found in each view's own edges. */
export function paletteFor(session: Session, view: View, tests: boolean, colouring: Colouring): Promise<Palette> {
  return remember(session, `map palette ${view} ${tests} ${colouring}`, async () => {
    const outline = await outlineFor(session, view, tests);
    if (colouring === "community" || (view === "files" && !tests)) return paletteOf(outline, colouring);
    const baseHasTests = tests && view !== "files";
    const { atlas } = await outlineFor(session, "files", baseHasTests);
    return matchingPalette(outline, colouring, atlas, await paletteFor(session, "files", baseHasTests, colouring));
  });
}

export function buildFor(session: Session): Promise<BuildMap> {
  return remember(session, "map build", () => buildMapOf(session));
}

export function gazetteerFor(session: Session): Promise<Gazetteer> {
  return remember(session, "map gazetteer", () => gazetteerOf(session.graph));
}

async function atlasFor(session: Session, view: Atlas["view"], tests: boolean): Promise<Atlas> {
  const { graph } = session;
  if (view === "build") return buildAtlas(graph, await buildFor(session), tests);
  const ties = await remember(session, `map ties ${view}`, () => graph.couplings(view));
  return (view === "files" ? fileAtlas : typeAtlas)(graph, ties, tests);
}
