/** Reads one file again for the columns of its uses and declarations, which facts do not keep, and binds each. */
import type { RepoPath } from "../base/paths.ts";
import { dialectOf } from "../languages/table.ts";
import { bindingsIn, type Corpus, type NodePlace } from "../link/index.ts";
import { packFacts } from "../syntax/facts/codec/index.ts";
import type { Expression, Member, Name, Space } from "../syntax/facts/expressions.ts";
import { FactsBuilder, type Word } from "../syntax/facts/facts-builder.ts";
import { SyntaxNode } from "../syntax/parse/node.ts";
import { collectFacts } from "./extract.ts";

export interface BoundWord extends Word {
  /** In the text that the parser saw, which may be a rewrite. Absent for a word that is no node of the tree. */
  readonly column?: number;
  readonly declares: boolean;
  /** Empty if it is unresolved, or lies outside the repository. */
  readonly targets: readonly NodePlace[];
}

/** Uses come before declarations. With `line`, only the words on it. */
export async function boundWordsIn(stored: Corpus, path: RepoPath, text: string, line?: number): Promise<BoundWord[]> {
  const dialect = dialectOf(path, text);
  if (!dialect) return [];
  const { language, extension } = dialect;
  const builder = new WordKeeper(language.syntax);
  await collectFacts(language.prepare(text, extension), language, builder);
  const facts = builder.finish();
  const wanted = (word: Word | undefined, index: number) =>
    word && word.line === (line ?? word.line) ? [{ word, index }] : [];
  const uses = facts.body.uses.map(({ expression }) => builder.wordOf(expression)).flatMap(wanted);
  const declarations = facts.outline.declarations.map((each) => builder.extentOf(each)?.nameNode).flatMap(wanted);

  const { outline, body } = packFacts(facts);
  const corpus: Corpus = {
    ...stored,
    outline: (asked) => (asked === path ? { language, bytes: outline } : stored.outline(asked)),
    body: (asked) => (asked === path ? body : stored.body(asked)),
  };
  const bound = bindingsIn(corpus, path, {
    uses: uses.map(({ index }) => index),
    declarations: declarations.map(({ index }) => index),
  });
  const placed = (word: Word, declares: boolean, targets: readonly NodePlace[] = []): BoundWord => {
    const column = word instanceof SyntaxNode ? word.column : undefined;
    return { text: word.text, line: word.line, column, declares, targets };
  };
  return [
    ...uses.map(({ word }, at) => placed(word, false, bound.uses[at])),
    ...declarations.map(({ word }, at) => placed(word, true, bound.declarations[at])),
  ];
}

class WordKeeper extends FactsBuilder {
  private readonly words = new Map<Expression, Word>();

  override silentName(word: Word, space?: Space): Name {
    const name = super.silentName(word, space);
    this.words.set(name, word);
    return name;
  }

  override member(of: Expression, word: Word, space?: Space): Member {
    const member = super.member(of, word, space);
    this.words.set(member, word);
    return member;
  }

  wordOf(expression: Expression): Word | undefined {
    if (expression.kind === "call") return this.wordOf(expression.callee);
    if (expression.kind === "generic") return this.wordOf(expression.base);
    if (expression.kind === "first") return expression.parts.map((part) => this.wordOf(part)).find(Boolean);
    return this.words.get(expression);
  }
}
