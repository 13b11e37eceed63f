/** An explanation as a Markdown page. Invariant: neither source nor a model's text can make a preview load anything. */

import type { ExplainResult } from "../features/explain/operation.ts";
import { splitAtCitations } from "../llm/citations.ts";
import { type CitableSource, fenced } from "../packing/prompt.ts";

const NO_MODEL =
  "No model is set, so this is the code that one would be given. `portolan config set model PROVIDER/NAME` sets one.";
const CODE_OR_EMBEDDING = /^```[^`\n]*\n.*?^```$|`[^`\n]+`(?!`)|!\[|</gms;

export function explanationPage(title: string, result: ExplainResult, uriOf: (path: string) => string): string {
  const { answer, callees, sources, advisories } = result;
  const linkTo = ({ path, startLine }: CitableSource): string =>
    `[${escaped(path)}:${startLine}](<${uriOf(path)}#L${startLine}>)`;
  const numbered = new Map(sources.map((source) => [source.number, source]));
  const citationOf = (number: number): string => {
    const source = numbered.get(number);
    return source ? linkTo(source) : `${number}, which the prompt does not have`;
  };
  const prose = (text: string): string =>
    splitAtCitations(text.replace(CODE_OR_EMBEDDING, (match) => (match.startsWith("`") ? match : escaped(match))))
      .map(({ text, cites }) => (cites ? `(${cites.map(citationOf).join("; ")})` : text))
      .join("");
  const blocks = [
    `# ${escaped(title)}`,
    ...(answer?.partial ? [`**This answer is partial:** ${escaped(answer.partial.message)}`] : []),
    answer ? prose(answer.text) : NO_MODEL,
    ...advisories.map(({ id, severity, package: name, version }) =>
      escaped(`Warning: ${name} ${version} has the advisory ${id} (${severity}).`),
    ),
    ...(callees.length > 0 ? ["## What it calls"] : []),
    ...callees.flatMap(({ number, fqn, reason, fragment }) => [
      `**${escaped(fqn)}** at ${citationOf(number)}: ${escaped(reason.text)}`,
      fenced(fragment),
    ]),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function escaped(text: string): string {
  return text.replace(/[\\`*[\]<>!]|\b_|_\b/g, "\\$&").replaceAll("\n", " ");
}
