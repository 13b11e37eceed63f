/** Finds a name among thousands of imports without reading them all for each name. */
import { groupBy } from "../base/collections.ts";
import { type Alias, OWN_NAME } from "../syntax/facts/facts.ts";

const ALIASES_WORTH_A_TABLE = 64;
const tables = new WeakMap<readonly Alias[], ReadonlyMap<string, readonly Alias[]>>();

/** In their order. An alias that goes by its module's own name may have any. */
export function aliasesThatMayBe(name: string, aliases: readonly Alias[]): readonly Alias[] {
  if (aliases.length < ALIASES_WORTH_A_TABLE) return aliases;
  const table = tables.get(aliases) ?? groupBy(aliases, (alias) => alias.name);
  tables.set(aliases, table);
  return table.has(OWN_NAME) ? aliases : (table.get(name) ?? []);
}
