/** The conventions by which Rails gets from one name to another. */

const IRREGULAR = Object.entries({
  analysis: "analyses",
  bus: "buses",
  child: "children",
  datum: "data",
  index: "indices",
  man: "men",
  medium: "media",
  movie: "movies",
  person: "people",
  quiz: "quizzes",
  woman: "women",
});
const PLURALS = new Map(IRREGULAR);
const SINGULARS = new Map(IRREGULAR.map(([one, many]) => [many, one]));
const UNCOUNTABLE = /^(?:equipment|information|rice|money|species|series|fish|sheep|jeans|police|news)$/;

/** A plural that these rules miss names no class, and so stays unresolved. */
export function singular(plural: string): string {
  return plural.replace(/[^_]+$/, (word) =>
    UNCOUNTABLE.test(word) || /^(?:status|alias)$/.test(word)
      ? word
      : (SINGULARS.get(word) ??
        word
          .replace(/ies$/, "y")
          .replace(/(?<=l)ves$/, "f")
          .replace(/(?<=ss|x|ch|sh|tus|alias)es$|(?<!s)s$/, "")),
  );
}

export function plural(name: string): string {
  return name.replace(/[^_/]+$/, (word) => {
    if (UNCOUNTABLE.test(word) || SINGULARS.has(word)) return word;
    if (/(?:ss|x|ch|sh|status|alias)$/.test(word) && !PLURALS.has(word)) return `${word}es`;
    return PLURALS.get(word) ?? word.replace(/(?<![aeiou])y$/, "ie").replace(/s?$/, "s");
  });
}

export function camelCase(name: string): string {
  return name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** `Admin.APIKey` gives `admin/api_key`. */
export function underscored(qualifiedName: string): string {
  return qualifiedName
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "_")
    .replaceAll(".", "/")
    .toLowerCase();
}
