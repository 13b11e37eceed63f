/** The lines of a change, before and after. */
import { count } from "../../src/base/plural.ts";
import type { DiffLine } from "../../src/features/impact/diff.ts";
import { Failure, Loading } from "../shell/controls.tsx";
import { Tokens, useHighlighted } from "../source/code.tsx";
import { useCall } from "../state/use-call.ts";

const SIGNS = { same: "", removed: "−", added: "+" } as const;
const TAGS = { same: "span", removed: "del", added: "ins" } as const;

export function Diff({ since, id, path }: Readonly<Record<"since" | "id" | "path", string>>) {
  const { result, error } = useCall("diff", { since, id });
  if (error) return <Failure message={error} />;
  if (!result) return <Loading />;
  const { hunks, leftOut } = result;
  return (
    <figure class="diff" aria-label="What changed">
      {hunks.map((hunk, index) => (
        <Hunk key={index} lines={hunk} path={path} />
      ))}
      {hunks.length === 0 && <p class="muted">No line differs that can be shown.</p>}
      {leftOut > 0 && <p class="muted">And {count(leftOut, "more line")}.</p>}
    </figure>
  );
}

function Hunk({ lines, path }: { readonly lines: readonly DiffLine[]; readonly path: string }) {
  const indent = Math.min(...lines.map(({ text }) => text.search(/\S/)).filter((column) => column >= 0));
  const tokens = useHighlighted(lines.map(({ text }) => text.slice(indent)).join("\n"), path);
  return (
    <div class="hunk">
      {lines.map(({ status, line }, index) => {
        const Tag = TAGS[status];
        return (
          <Tag key={index} data-number={`${line} ${SIGNS[status] || " "}`}>
            <code>
              <Tokens line={tokens[index] ?? []} />
            </code>
          </Tag>
        );
      })}
    </div>
  );
}
