/** The uses of a name, under the source. It stays open while they are visited one after another. */
import { groupBy } from "../../src/base/collections.ts";
import { count } from "../../src/base/plural.ts";
import type { UseList } from "../../src/features/explorer/uses.ts";
import { Button, Failure, Loading } from "../shell/controls.tsx";
import { showSource } from "../state/actions.ts";
import { useCall } from "../state/use-call.ts";
import { source } from "../state/view.ts";
import { InlineCode } from "./code.tsx";
import { placeOf } from "./links.ts";

export function UsesPane({ id, onClose }: { readonly id: string; onClose(): void }) {
  const { result, error } = useCall("uses", { id });
  return (
    <section class="uses" aria-label="Uses">
      <header>
        <h3 class="name">
          Uses{result && ` of ${result.title} `}
          {result && (
            <span class="muted">
              {count(result.bound.total, "line")}
              {result.possible.total > 0 && `, and ${result.possible.total} possible`}
            </span>
          )}
        </h3>
        <Button icon="close" label="Close the uses" onClick={onClose} />
      </header>
      {error && <Failure message={error} />}
      {!error && !result && <Loading />}
      {result && (
        <div key={id} class="use-lists">
          <UseLines list={result.bound} />
          {result.possible.total > 0 && (
            <details open>
              <summary>Possible uses, which have the name but could not be resolved</summary>
              <UseLines list={result.possible} />
            </details>
          )}
          {result.unlikely.total > 0 && (
            <details>
              <summary>{count(result.unlikely.total, "unlikely use")}</summary>
              <UseLines list={result.unlikely} />
            </details>
          )}
          {result.mayRunUnnamed && <p class="muted">The language or a library may call it without naming it.</p>}
          {result.unsearched > 0 && <p class="muted">{count(result.unsearched, "file")} could not be searched.</p>}
        </div>
      )}
    </section>
  );
}

function UseLines({ list: { lines, total } }: { readonly list: UseList }) {
  const place = source.value;
  return (
    <>
      {[...groupBy(lines, ({ path }) => path)].map(([path, uses]) => (
        <div key={path}>
          <h4 class="path">
            <bdi>{path}</bdi>
          </h4>
          {uses.map((use) => (
            <button
              key={use.line}
              type="button"
              class="row"
              aria-current={place?.path === path && place.lines?.startLine === use.line}
              onClick={() => showSource(placeOf(use))}
            >
              <span class="number">{use.line}</span>
              <InlineCode text={use.code} path={path} />
              <span class="aside">{use.within}</span>
            </button>
          ))}
        </div>
      ))}
      {total > lines.length && (
        <p class="muted">
          and {total - lines.length} more, which <code>portolan callers</code> lists
        </p>
      )}
    </>
  );
}
