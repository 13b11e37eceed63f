/**
 * The uses by which a table of handlers is built. Each is spelled as a call of a name that no source can hold, and
 * `link/table-edges.ts` gives it its meaning.
 */
import { type Expression, global, member, UNKNOWN } from "../syntax/facts/expressions.ts";
import type { FactsBuilder, Word } from "../syntax/facts/facts-builder.ts";
import { PASTE, STORE } from "../syntax/facts/mentions.ts";

const CALLEES = { [STORE]: global(STORE), [PASTE]: global(PASTE) };

/** Only a value that may name a function is worth a fact. */
export function noteStore(facts: FactsBuilder, field: Expression, value: Expression): void {
  if (field.kind !== "member" || field.of === UNKNOWN || (value.kind !== "name" && value.kind !== "member")) return;
  if (value.kind === "name" && facts.localNamed(value.name)?.kind === "variable") return;
  note(facts, STORE, value, [field, value]);
}

/** The field that an entry without a name fills. */
export function fieldAt(owner: Expression, position: number): Expression {
  return member(owner, String(position), "data");
}

export function notePaste(facts: FactsBuilder, module: Expression, site: Pick<Word, "line">): void {
  note(facts, PASTE, site, [module, facts.silentName({ text: PASTE, line: site.line })]);
}

function note(
  facts: FactsBuilder,
  name: keyof typeof CALLEES,
  site: Pick<Word, "line">,
  args: readonly Expression[],
): void {
  facts.call(CALLEES[name], site, [], () => UNKNOWN).args = args;
}
