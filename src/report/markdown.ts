/** A report as a Markdown page. Invariant: neither source nor a model's text can make a preview load anything. */
import { splitAtCitations } from "../llm/citations.ts";
import { fenced } from "../packing/prompt.ts";
import type { Report, Row, Section, Text } from "./model.ts";
import { cutOf, mostOf, plain, sectionsFor, write } from "./text.ts";

const CODE_OR_EMBEDDING = /^```[^`\n]*\n.*?^```$|`[^`\n]+`(?!`)|!\[|</gms;

/** A heading that opens the report is the page's title. Each place links to `uriOf` its path. */
export function renderMarkdown(report: Report, uriOf: (path: string) => string): string {
  const marked = (text: Text): string =>
    write(text, {
      audience: "page",
      words: escaped,
      toned: (written, tone) => (tone === "strong" ? `**${written}**` : written),
      place: (written, { path, lines: [line] }) => `[${written}](<${uriOf(path)}${line ? `#L${line}` : ""}>)`,
      prose: ({ markdown, sources = {} }) => {
        const cited = (number: number): string =>
          marked(sources[number] ?? `${number}, which the prompt does not have`);
        return splitAtCitations(withoutEmbeddings(markdown))
          .map(({ text, cites }) => (cites ? `(${cites.map(cited).join("; ")})` : text))
          .join("");
      },
    });
  const items = (rows: readonly Row[], level: number): string[] =>
    rows.flatMap(({ cells, depth = 0, details = [] }) => [
      `${"  ".repeat(level + depth)}- ${cells.map(marked).filter(Boolean).join(" ")}`,
      ...items(details, level + depth + 1),
    ]);
  const blocksOf = (section: Section, at: number): string[] => {
    const { title, role } = section;
    const rows = section.rows?.slice(0, mostOf(section)) ?? [];
    const { hidden } = cutOf(section, rows.length);
    const isVerbatim = role === "code" || role === "commands";
    return [
      role === "heading" ? `${at === 0 ? "#" : "##"} ${marked(title)}` : marked(title),
      isVerbatim ? fenced(rows.map(({ cells }) => plain(cells)).join("\n")) : items(rows, 0).join("\n"),
      hidden > 0 ? `and ${hidden} more` : "",
    ];
  };
  return `${sectionsFor("page", report).flatMap(blocksOf).filter(Boolean).join("\n\n")}\n`;
}

function withoutEmbeddings(markdown: string): string {
  return markdown.replace(CODE_OR_EMBEDDING, (match) => (match.startsWith("`") ? match : escaped(match)));
}

function escaped(text: string): string {
  return text.replace(/[\\`*[\]<>!]|\b_|_\b/g, "\\$&").replaceAll("\n", " ");
}
