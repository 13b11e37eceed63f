/** The conventions by which Rails gets from one name to another. */

const IRREGULAR = new Map(Object.entries({ people: "person", children: "child", men: "man", women: "woman" }));

/** A plural that these rules miss names no class, and so stays unresolved. */
export function singular(plural: string): string {
  return plural.replace(
    /[^_]+$/,
    (word) => IRREGULAR.get(word) ?? word.replace(/ies$/, "y").replace(/(?<=ss|x|ch|sh|tus|alias)es$|(?<!s)s$/, ""),
  );
}

export function camelCase(name: string): string {
  return name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}
