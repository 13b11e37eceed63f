/** Finds the members, calls and closures in a run of Groovy's tokens. */
import { type Draft, draft } from "../markup/tree.ts";

/** Gives the statements between braces their shapes. */
export type BlockReader = (type: string, braces: Draft) => Draft;

const CONTROL = /^(if|else|for|while|do|switch|try|catch|finally|synchronized|static)$/;
const DOT = /^[?*]?\.[&@]?$/;
const FIRST_ARGUMENT = /^(identifier|string|number|new|true|false)$/;
/** A longer chain starts anew, so that trees stay shallow. */
const LONGEST_CHAIN = 8;

/** A statement may start with a call that has no parentheses. */
export function statementOf(tokens: readonly Draft[], readBlock: BlockReader): Draft[] {
  let end = 1;
  while (DOT.test(tokens[end]?.type ?? "") && tokens[end + 1]?.type === "identifier") end += 2;
  const isCommand = tokens[0]?.type === "identifier" && FIRST_ARGUMENT.test(tokens[end]?.type ?? "");
  return expressionsOf(
    isCommand ? [...tokens.slice(0, end), spanning("parentheses", tokens.slice(end))] : tokens,
    readBlock,
  );
}

export function expressionsOf(tokens: readonly Draft[], readBlock: BlockReader): Draft[] {
  const nodes: Draft[] = [];
  let links = 0;
  for (const [at, token] of tokens.entries()) {
    const last = nodes.at(-1);
    if (token.type === "identifier" && last && DOT.test(last.type)) {
      nodes.pop();
      const owner = isName(nodes.at(-1)) && ++links % LONGEST_CHAIN > 0 ? nodes.pop() : undefined;
      nodes.push(spanning("member", [owner ?? last, token]));
    } else if (token.type === "braces") {
      const keyword = tokens[tokens[at - 1]?.type === "parentheses" ? at - 2 : at - 1];
      const block = readBlock(CONTROL.test(keyword?.type ?? "") ? "block" : "closure", token);
      const call = isName(last)
        ? [last]
        : tokens[at - 1]?.type === "parentheses" && last?.type === "call" && last.children;
      if (call) nodes.splice(-1, 1, spanning("call", [...call, block]));
      else nodes.push(block);
    } else if (token.type === "parentheses" && isName(last)) {
      const args = commaSeparated(token).map((each) =>
        draft("argument", each, expressionsOf(each.children, readBlock)),
      );
      nodes.splice(-1, 1, draft("call", { start: last.start, end: token.end }, [last, ...args]));
    } else nodes.push(draft(token.type, token, expressionsOf(token.children, readBlock)));
    if (token.type !== "identifier" && !DOT.test(token.type)) links = 0;
  }
  return nodes;
}

/** A comma between type arguments parts nothing. */
export function commaSeparated(group: Draft | undefined): Draft[] {
  const tokens = group?.children ?? [];
  const lastCloser = tokens.findLastIndex(({ type }) => type === ">");
  const items: Draft[][] = [[]];
  let angles = 0;
  for (const [at, token] of tokens.entries()) {
    if (token.type === "<" && at < lastCloser) angles++;
    if (token.type === ">" && angles > 0) angles--;
    if (token.type === "," && angles === 0) items.push([]);
    else items.at(-1)?.push(token);
  }
  return items.filter(({ length }) => length > 0).map((item) => spanning("item", item));
}

function isName(node: Draft | undefined): node is Draft & { type: "identifier" | "member" } {
  return node?.type === "identifier" || node?.type === "member";
}

function spanning(type: string, children: readonly Draft[]): Draft {
  return draft(type, { start: children[0]?.start ?? 0, end: children.at(-1)?.end ?? 0 }, children);
}
