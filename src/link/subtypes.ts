/** Finds the repository's types that inherit from a type, however indirectly. */
import { lastSegment } from "../graph/ids.ts";
import type { Binder } from "./binder.ts";
import { selfOf } from "./evaluate.ts";
import { upcast } from "./linearization.ts";
import { allPublished } from "./namespaces.ts";
import { subtypeKey } from "./publications.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import type { Foreign, Instance } from "./values.ts";

/** The way may lead through stubs, but not through a library's type that has none. */
export function subtypesOf(binder: Binder, type: Instance | Foreign, from: SourceFile): readonly Instance[] {
  // An answer is shared by all files, so it may depend only on the language of the one that asks.
  const key = `${from.language.name} ${type.kind === "foreign" ? type.name : ""}`;
  const home = type.kind === "instance" ? fileOf(type.declaration) : from;
  return binder.memo.get(binder.subtypes, type.kind === "instance" ? type.declaration : key, [], () => {
    const subtypes = new Map<Instance["declaration"], Instance>();
    const names = new Set([type.kind === "instance" ? type.declaration.name : lastSegment(type.name)]);
    for (const name of names) {
      for (const declaration of allPublished(binder, subtypeKey(home.rules, name), home)) {
        const subtype = selfOf(binder, declaration);
        if (subtype.kind !== "instance" || !upcast(binder, subtype, type, home)?.distance) continue;
        subtypes.set(subtype.declaration, subtype);
        names.add(subtype.declaration.name);
      }
    }
    return [...subtypes.values()].filter(({ declaration }) => !fileOf(declaration).isLibrary);
  });
}
