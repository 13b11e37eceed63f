/**
 * Shows a model's Markdown.
 *
 * Invariant: the text only ever becomes text nodes in elements that are chosen here. Its HTML stays text, and its links
 * and images are written out, since a repository can steer a model into putting code in an address.
 */
import { Marked, type MarkedToken, type Token, type Tokens } from "marked";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { splitAtCitations } from "../../src/llm/citations.ts";
import type { CitableSource } from "../../src/packing/prompt.ts";
import { visit } from "../features/detour.tsx";
import { Code } from "../source/code.tsx";
import type { Versioned } from "../source/following.ts";

const never = (): undefined => undefined;
/** A definition such as `[1]: Gson.java` would turn citations into links. */
const parser = new Marked({ tokenizer: { def: never, html: never, tag: never } });

export function Markdown({ text, sources }: { readonly text: string; readonly sources: readonly CitableSource[] }) {
  const elements = useMemo(() => elementsOf(parser.lexer(text), sources), [text, sources]);
  return <div class="markdown">{elements}</div>;
}

function elementsOf(tokens: readonly Token[], sources: readonly CitableSource[]): ComponentChildren {
  // Without extensions, the parser gives no other tokens.
  return tokens.map((token) => elementOf(token as MarkedToken, sources));
}

function elementOf(token: MarkedToken, sources: readonly CitableSource[]): ComponentChildren {
  const inner = "tokens" in token && token.tokens ? elementsOf(token.tokens, sources) : undefined;
  switch (token.type) {
    case "text":
      return inner ?? withCitations(token.text, sources);
    case "paragraph":
      return <p>{inner}</p>;
    case "heading":
      return <h4>{inner}</h4>;
    case "blockquote":
      return <blockquote>{inner}</blockquote>;
    case "strong":
      return <strong>{inner}</strong>;
    case "em":
      return <em>{inner}</em>;
    case "del":
      return <del>{inner}</del>;
    case "codespan":
      return <code>{token.text}</code>;
    case "code":
      return <Code text={token.text} language={token.lang ?? ""} />;
    case "list": {
      const items = elementsOf(token.items, sources);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case "list_item":
      return <li>{inner}</li>;
    case "table":
      return tableOf(token, sources);
    case "escape":
      return token.text;
    case "br":
      return <br />;
    case "hr":
      return <hr />;
    case "space":
      return null;
    default:
      return withCitations(token.raw, sources);
  }
}

function tableOf({ header, rows }: Tokens.Table, sources: readonly CitableSource[]): ComponentChildren {
  const rowOf = (cells: readonly Tokens.TableCell[], Cell: "th" | "td") => (
    <tr>
      {cells.map(({ tokens }, column) => (
        <Cell key={column}>{elementsOf(tokens, sources)}</Cell>
      ))}
    </tr>
  );
  return (
    <table>
      <thead>{rowOf(header, "th")}</thead>
      <tbody>{rows.map((cells) => rowOf(cells, "td"))}</tbody>
    </table>
  );
}

function withCitations(text: string, sources: readonly CitableSource[]): ComponentChildren {
  return splitAtCitations(text).map(
    ({ text, cites }) => cites?.map((number) => <Citation key={number} number={number} sources={sources} />) ?? text,
  );
}

function Citation({ number, sources }: { readonly number: number; readonly sources: readonly CitableSource[] }) {
  const source: Versioned<CitableSource> | undefined = sources.find((each) => each.number === number);
  if (!source) {
    return (
      <span class="citation unknown" title={`The prompt has no source ${number}`}>
        {number}?
      </span>
    );
  }
  const { path, startLine, endLine, version } = source;
  const label = `Source ${number}: ${path}:${startLine}`;
  return (
    <button
      type="button"
      class="citation"
      aria-label={label}
      title={label}
      onClick={() => visit({ path, lines: { startLine, endLine }, version })}
    >
      {number}
    </button>
  );
}
