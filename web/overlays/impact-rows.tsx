/** The rows of an impact. Each leads to the line that proves it. */
import { count } from "../../src/base/plural.ts";
import type { AffectedSymbol, AffectedTest, Change } from "../../src/features/impact/result.ts";
import { describeChain, describeStatus, REACHES, VERBS } from "../../src/features/impact/wording.ts";
import { visit, visitLine } from "../features/detour.tsx";
import { fileName, nameOf, shortPlace } from "../features/names.ts";
import { Breakable } from "./breakable.tsx";

/** Several changes are those of one test file. */
export function ChangeRow({ changes }: { readonly changes: readonly [Change, ...Change[]] }) {
  const [change] = changes;
  const { node, status, lines } = change;
  const present = changes.find((each) => each.status !== "removed");
  const isFolded = changes.length > 1;
  const note = isFolded ? count(changes.length, "change") : status === "named" ? node.kind : describeStatus(change);
  const place = present && { path: node.path, lines: present.lines ?? lineOf(present) };
  return (
    <button
      type="button"
      class="entry"
      title={`${node.path}, ${note}`}
      disabled={!place}
      onClick={() => place && visit(place)}
    >
      <span class="whole-title">
        <strong>
          <Breakable name={isFolded ? fileName(node.path) : labelOf(node)} />
        </strong>
        <span class="note">{note}</span>
      </span>
      <span class="muted path">
        <bdi>{lines && !isFolded ? `${node.path}:${lines.startLine}` : node.path}</bdi>
      </span>
    </button>
  );
}

export function SymbolRow({ node, step, note }: AffectedSymbol & { readonly note?: string | false }) {
  return (
    <button type="button" class="entry" title={node.id} onClick={() => visitLine(step.evidence)}>
      <span class="whole-title">
        <strong>
          <Breakable name={labelOf(node)} />
        </strong>
        <span class="note">{shortPlace(step.evidence)}</span>
      </span>
      <span class="muted">
        {VERBS[step.kind]} <Breakable name={nameOf(step.to)} />
        {note && `; ${note}`}
      </span>
    </button>
  );
}

export function TestRow({ name, reach, chain }: AffectedTest) {
  return (
    <button
      type="button"
      class="entry"
      title={`${name}, ${REACHES[reach]}`}
      onClick={() => (chain[0] ? visitLine(chain[0].evidence) : visit({ path: name }))}
    >
      <span class="whole-title">
        <strong>
          <Breakable name={fileName(name)} />
        </strong>
        {reach !== "direct" && <span class="note">{reach}</span>}
      </span>
      <span class="muted">{describeChain(chain)}</span>
    </button>
  );
}

/** With its parameters, which tell overloads apart. */
function labelOf({ id, kind, name }: Change["node"]): string {
  if (kind === "route") return name;
  return kind === "file" ? fileName(id) : nameOf(id) + (/\([^()]*\)$/.exec(id)?.[0] ?? "");
}

function lineOf({ node: { kind, line } }: Change): Change["lines"] {
  return kind === "file" ? undefined : { startLine: line, endLine: line };
}
