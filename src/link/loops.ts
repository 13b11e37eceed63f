/** Reports declarations that are defined through themselves. Linking survives them, but their edges are incomplete. */
import type { Diagnostic } from "../graph/model.ts";
import type { Alias, Declaration } from "../syntax/facts/facts.ts";
import type { Binder } from "./binder.ts";
import { evaluate, evaluateType, locate, ownInstance } from "./evaluate.ts";
import { upcast } from "./linearization.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import { UNKNOWN } from "./values.ts";

export function findLoops(binder: Binder, file: SourceFile): Diagnostic[] {
  const types = file.outline.declarations.filter((declaration) => inheritsFromItself(binder, declaration, file));
  const aliases = (file.root.aliases ?? []).filter((alias) => isReExportedInLoop(binder, alias, file));
  return [
    ...types.map(({ name, position }) => ({ line: position.line, message: `${name} inherits from itself` })),
    ...aliases.map(({ name }) => ({ line: 1, message: `${name} is re-exported in a loop` })),
  ];
}

/** A template may extend itself with other arguments, and a module may lend its methods to itself. */
function inheritsFromItself(binder: Binder, type: Declaration, file: SourceFile): boolean {
  if (!type.supertypes || type.kind === "extension" || type.hidden || file.rules.embedsSupertypes) return false;
  return type.supertypes.some((supertype) => {
    const parent = evaluateType(binder, supertype.type, file);
    const isPlain = !supertype.static && parent.kind === "instance" && parent.args.length === 0;
    return isPlain && upcast(binder, parent, ownInstance(type), file) !== undefined;
  });
}

function isReExportedInLoop(binder: Binder, start: Alias, home: SourceFile): boolean {
  if (start.reach === "inside" || start.value.kind !== "member" || locate(binder, start.value, home) !== UNKNOWN)
    return false;
  const chain = new Map([[start, home]]);
  for (const [{ value }, file] of chain) {
    const module = value.kind === "member" ? evaluate(binder, value.of, file) : UNKNOWN;
    if (value.kind !== "member" || module.kind !== "owner") return false;
    const next = module.declaration.aliases?.find(({ name, reach }) => name === value.name && reach !== "inside");
    if (next === start) return chain.size > 1;
    if (next) chain.set(next, fileOf(module.declaration));
  }
  return false;
}
