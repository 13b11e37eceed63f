/** Cues that are made of the repository's own names. There may be thousands, too many for one regular expression. */

export interface NamesCue {
  readonly names: ReadonlySet<string>;
  /** Global. Its first group is looked up among the names, once folded. A match without that group is a cue by itself. */
  readonly pattern: RegExp;
}

/** Each language spells a name in its own case. */
export function fold(name: string): string {
  return name.replaceAll("_", "").toLowerCase();
}

export function hasNamesCue(text: string, { names, pattern }: NamesCue): boolean {
  if (names.size === 0) return false;
  for (const [, name] of text.matchAll(pattern)) if (name === undefined || names.has(fold(name))) return true;
  return false;
}
