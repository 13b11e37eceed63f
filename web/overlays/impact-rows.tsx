/** The rows of an impact. Each leads to the line that proves it. */
import { count } from "../../src/base/plural.ts";
import type { ChangeGroup } from "../../src/features/impact/report.ts";
import type { AffectedSymbol, AffectedTest, Change } from "../../src/features/impact/result.ts";
import { describeChain, describeStatus, REACHES, VERBS } from "../../src/features/impact/wording.ts";
import { visit, visitLine } from "../features/detour.tsx";
import { fileName, nameOf, shortPlace } from "../features/names.ts";
import { listField } from "../state/address.ts";
import { Breakable } from "./breakable.tsx";
import { Diff } from "./diff.tsx";

/** Kept with the step of history, so that they are still open after a look at the source. */
const openChanges = listField("impact:open");

/** With a revision, it opens into the lines that differ. */
export function ChangeRow({ changes, since }: { readonly changes: ChangeGroup; readonly since: string | undefined }) {
  const [change] = changes;
  const { node, status } = change;
  const isFolded = changes.length > 1;
  const id = isFolded || node.kind === "route" ? node.path : node.id;
  const isOpen = openChanges.value.includes(id);
  const note = isFolded ? count(changes.length, "change") : status === "named" ? node.kind : describeStatus(change);
  const present = changes.find((each) => each.status !== "removed");
  const showSource = () => present && visit({ path: node.path, lines: present.lines ?? lineOf(present) });
  const toggle = () =>
    openChanges.set(isOpen ? openChanges.value.filter((each) => each !== id) : [...openChanges.value, id], "replace");
  return (
    <>
      <button
        type="button"
        class="entry"
        title={`${node.path}, ${note}`}
        aria-expanded={since ? isOpen : undefined}
        onClick={since ? toggle : showSource}
      >
        <Title name={isFolded ? fileName(node.path) : labelOf(node)} />
        <span class="whole-title muted">
          {note}
          <span class="note">{!isFolded && node.kind !== "file" && shortPlace(node)}</span>
        </span>
      </button>
      {since && isOpen && (
        <>
          <Diff since={since} id={id} path={node.path} />
          {present && (
            <button type="button" class="row more" onClick={showSource}>
              Show it in the source
            </button>
          )}
        </>
      )}
    </>
  );
}

export function SymbolRow({ node, step, note }: AffectedSymbol & { readonly note?: string | false }) {
  return (
    <button type="button" class="entry" title={node.id} onClick={() => visitLine(step.evidence)}>
      <Title name={labelOf(node)} />
      <span class="muted">
        {VERBS[step.kind]} <Breakable name={nameOf(step.to)} /> at {shortPlace(step.evidence)}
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
      <Title name={fileName(name)} note={reach !== "direct" && reach} />
      <span class="muted">{describeChain(chain)}</span>
    </button>
  );
}

function Title({ name, note }: { readonly name: string; readonly note?: string | false }) {
  return (
    <span class="whole-title">
      <strong>
        <Breakable name={name} />
      </strong>
      {note && <span class="note">{note}</span>}
    </span>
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
