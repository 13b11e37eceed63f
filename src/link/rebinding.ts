/** What a name means that a module defines, but that one of its imports may bind too. */
import { type Declaration, REBOUND } from "../syntax/facts/facts.ts";
import type { Binder } from "./binder.ts";
import { locate } from "./evaluate.ts";
import type { Query } from "./names.ts";
import { fileOf } from "./source-file.ts";
import { partsOfUnion, UNKNOWN, unionOf, type Value } from "./values.ts";

/** The definition stands unless the import leads to a declaration in the repository. */
export function afterRebinding(binder: Binder, module: Declaration, defined: Value, { name, space }: Query): Value {
  const last = module.aliases?.at(-1);
  if (last?.name !== REBOUND || last.value.kind !== "record") return defined;
  const meanings = last.value.members
    .filter((member) => member.name === name)
    .flatMap(({ value }) =>
      value.kind === "declared" ? defined : partsOfUnion(locate(binder, value, fileOf(module), space) ?? UNKNOWN),
    )
    .filter((value) => value.kind === "found" && value.found.some(({ declaration }) => !fileOf(declaration).isLibrary));
  return meanings.length > 0 ? unionOf(meanings) : defined;
}
