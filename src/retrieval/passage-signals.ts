/** What speaks for and against a passage, besides its file. docs/ranking.md says what each signal means. */
import { maxOf, sumOf } from "../base/collections.ts";
import { lastSegment, qualifiedNameOf, withoutLastSegment } from "../graph/ids.ts";
import { isTypeKind } from "../graph/model.ts";
import { stemsOf, tokensOf } from "../syntax/text/words.ts";
import { isFunction, isInlineTest, type PassageMatch, type ReadFile } from "./passage-matches.ts";
import type { Query } from "./query.ts";
import { type Support, strengthOf } from "./seeds.ts";

export interface PlacedMatch {
  readonly match: PassageMatch;
  readonly file: ReadFile;
  readonly support: readonly Support[];
  /** Of the passages in its file: the best `text`, and about how many are as good as the best. */
  readonly rivals: { readonly text: number; readonly count: number };
}

export function measurePassage({ match, file, support, rivals }: PlacedMatch, query: Query) {
  const { passage, text, title, breadth, phrases, named } = match;
  const { owner, isDefinition } = passage;
  const name = (isDefinition && owner?.name) || "";
  const nameTerms = tokensOf(name)
    .flatMap(stemsOf)
    .map((stem) => query.termsByStem.get(stem));
  return {
    relative: { prose: match.prose, title, breadth, phrases, named: maxOf(named.values(), (worth) => worth) },
    absolute: {
      inFile: text / (rivals.text || 1),
      rivals: Math.log(rivals.count) / 3,
      passages: Math.log(file.matches.length) / 5,
      name: sumOf(nameTerms, (term) => (term ? (term.inTitle ? 1 : 0.5) : 0)) / (nameTerms.length || 1),
      owner: Number(owner !== undefined && query.tokens.has(lastSegment(withoutLastSegment(qualifiedNameOf(owner))))),
      traced: match.traced,
      linked: strengthOf(support.filter(({ relation }) => relation !== "caller")),
      calls: strengthOf(support.filter(({ relation }) => relation === "caller")),
      function: Number(isFunction(passage) && owner?.bodyKind === "code"),
      length: Math.log1p(passage.codeLines) / 4,
      branches: Math.log1p(passage.branches) / 3,
      type: Number(owner !== undefined && isTypeKind(owner.kind)),
      inlineTest: Number(isInlineTest(passage) && !query.roles.has("test")),
    },
  };
}
