/** The first member of a group of clones beside another, with what differs underlined. */
import type { CloneComparison, CloneLine, CloneMember, CloneRow } from "../../src/features/clones/result.ts";
import { visit } from "../features/detour.tsx";
import { nameOf } from "../features/names.ts";
import { type Line, Tokens, useHighlighted } from "../source/code.tsx";
import { textField } from "../state/address.ts";
import { Breakable } from "./breakable.tsx";

const rightMember = textField("beside");

export function SideBySide({ group, pairs }: CloneComparison) {
  const pair = pairs.find(({ right }) => right.node === rightMember.value) ?? pairs[0];
  const [left, right] = [useSide(pair?.rows, "left", pair?.left), useSide(pair?.rows, "right", pair?.right)];
  if (!pair) return null;
  const unlisted = group.members.length - 1 - pairs.length;
  return (
    <table class="side-by-side" aria-label="Side by side">
      <thead>
        <tr>
          <th>
            <span>
              <Breakable name={pair.left.fqn} />
            </span>
            <Place {...pair.left} />
          </th>
          <th>
            <span>
              <Breakable name={pair.right.fqn} />
            </span>
            <Place {...pair.right} />
            {pairs.length > 1 && (
              <select
                aria-label="Copy to compare"
                value={pair.right.node}
                onChange={({ currentTarget }) => rightMember.set(currentTarget.value, "replace")}
              >
                {pairs.map(({ right: { node } }, index) => (
                  <option key={node} value={node}>
                    {index + 2} of {group.members.length}: {nameOf(node)}
                  </option>
                ))}
                {unlisted > 0 && <option disabled>and {unlisted} more</option>}
              </select>
            )}
          </th>
        </tr>
      </thead>
      <tbody>
        {pair.rows.map((row, index) => (
          <tr key={index} class={row.same ? undefined : "differs"}>
            <Cell line={row.left} tokens={left.lines[index]} indent={left.indent} />
            <Cell line={row.right} tokens={right.lines[index]} indent={right.indent} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function useSide(rows: readonly CloneRow[] = [], side: "left" | "right", member?: CloneMember) {
  const texts = rows.map((row) => row[side]?.text ?? "");
  const indent = Math.min(...texts.map((text) => text.search(/\S/)).filter((column) => column >= 0));
  return { lines: useHighlighted(texts.join("\n"), member?.file ?? ""), indent };
}

function Place({ file, startLine, endLine }: CloneMember) {
  return (
    <button
      type="button"
      class="link muted path"
      title={file}
      onClick={() => visit({ path: file, lines: { startLine, endLine } })}
    >
      <bdi>{`${file}:${startLine}`}</bdi>
    </button>
  );
}

interface CellProps {
  readonly line: CloneLine | null;
  readonly tokens: Line | undefined;
  readonly indent: number;
}

function Cell({ line, tokens = [], indent }: CellProps) {
  if (!line) return <td class="absent" />;
  const cuts = [indent, ...line.differences.flatMap(({ start, end }) => [start, end]), line.text.length];
  return (
    <td data-number={line.line}>
      <code>
        {cuts.slice(1).map((end, index) => {
          const part = <Tokens key={index} line={between(tokens, Math.max(indent, cuts[index] ?? 0), end)} />;
          return index % 2 === 1 ? <mark key={index}>{part}</mark> : part;
        })}
      </code>
    </td>
  );
}

function between(tokens: Line, start: number, end: number): Line {
  let offset = 0;
  return tokens.flatMap((token) => {
    const text = token.text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
    offset += token.text.length;
    return text === "" ? [] : [{ ...token, text }];
  });
}
