/** What a node or the uncommitted changes reach: code, components to rebuild and tests to run. */

import { count } from "../../src/base/plural.ts";
import type { AffectedSymbol, Change } from "../../src/features/impact/result.ts";
import { describeChain, describeStatus, REACHES, VERBS } from "../../src/features/impact/wording.ts";
import type { ScriptedImpact } from "../../src/http/panel-operations.ts";
import { visit, visitLine } from "../features/detour.tsx";
import { fileName, nameOf } from "../features/names.ts";
import { onSelectedCard } from "../features/on-selected-card.ts";
import { Caveats, CopyButton, Pill } from "../features/parts.tsx";
import { EntryRow, Section } from "../panel/lists.tsx";
import { Button, capitalised, Empty, Failure, Icon, Loading } from "../shell/controls.tsx";
import { impact, impactTarget, isolateNearest, REACH_TONES, showImpact } from "./impact.ts";

const OTHER_WAY = "Select a file or a symbol and press Impact to see what a change to it would reach.";

export function ImpactTab() {
  const [{ result, error }, target] = [impact.value, impactTarget.value];
  if (!target && error?.startsWith("cannot read the revision")) {
    return (
      <Empty icon="bolt" title="No commit to compare with">
        <p>{capitalised(error)}.</p>
        <p>{OTHER_WAY}</p>
      </Empty>
    );
  }
  if (result?.changes.length === 0 && !target) {
    return (
      <Empty
        icon="bolt"
        title={result.cosmetic.length > 0 ? "Only comments and layout have changed" : "No uncommitted changes"}
      >
        <p>What you edit shows up here as you save it. {OTHER_WAY}</p>
        <Caveats of={result.caveats} />
      </Empty>
    );
  }
  return (
    <>
      <header class="heading">
        <div class="title-row">
          <h2>
            <Icon name="bolt" />
            <span>Impact of {target ? breakable(nameOf(target)) : "uncommitted changes"}</span>
          </h2>
          {target && (
            <Button icon="close" label="Show the uncommitted changes instead" onClick={() => showImpact(undefined)} />
          )}
        </div>
        {result && <Totals {...result} />}
      </header>
      {error && <Failure message={error} />}
      {!error && !result && <Loading />}
      {result && <Reach {...result} />}
    </>
  );
}

function breakable(name: string) {
  return name.split(/(?<=\.)/).flatMap((part, index) => [part, <wbr key={index} />]);
}

function Totals(result: ScriptedImpact) {
  const { symbols, files, tests, suiteSize, caveats } = result;
  const reach =
    symbols.length > 0 ? `${count(symbols.length, "symbol")} in ${count(files.length, "file")}` : "no other code";
  return (
    <>
      <p>
        Reaches {reach}, and {tests.filter(({ selected }) => selected).length} of {count(suiteSize, "test")}.
      </p>
      {symbols.length > 0 && (
        <div class="actions">
          <Button icon="focus" onClick={() => isolateNearest(result)}>
            Focus on the nearest
          </Button>
        </div>
      )}
      <Caveats of={caveats} />
    </>
  );
}

function Reach({ since, changes, symbols, components, tests, commandLines, script }: ScriptedImpact) {
  const here = onSelectedCard(symbols, ({ node }) => [node.id]);
  return (
    <>
      <Section title="Changed" items={since ? changes : []} limit={5}>
        {(change) => <ChangeRow {...change} />}
      </Section>
      <Section title={here.title} items={here.items} limit={5}>
        {(symbol) => <SymbolRow {...symbol} />}
      </Section>
      <Section title="Affected code" items={symbols} limit={6}>
        {(symbol) => <SymbolRow {...symbol} />}
      </Section>
      <Section title="Tests to run" items={tests.filter(({ selected }) => selected)} limit={4}>
        {({ name, reach, chain }) => (
          <button
            type="button"
            class="entry"
            title={`${name}, ${REACHES[reach]}`}
            onClick={() => (chain[0] ? visitLine(chain[0].evidence) : visit({ path: name }))}
          >
            <span class="name">{fileName(name)}</span>
            <span class="muted name">{describeChain(chain)}</span>
          </button>
        )}
      </Section>
      {script && (
        <div class="test-commands actions">
          <CopyButton
            text={script}
          >{`Copy the ${commandLines.length > 1 ? "commands that run" : "command that runs"} them`}</CopyButton>
        </div>
      )}
      <Section title="To rebuild" items={components}>
        {({ node: { id, kind, name }, stage }) => (
          <EntryRow entry={{ id, kind, label: name, path: name, note: `stage ${stage}` }} />
        )}
      </Section>
    </>
  );
}

function ChangeRow(change: Change) {
  const { node, status, lines } = change;
  const isGone = status === "removed";
  return (
    <button
      type="button"
      class="row"
      title={`${node.path}, ${describeStatus(change)}`}
      disabled={isGone}
      onClick={() => visit({ path: node.path, lines })}
    >
      <span class="name">{nameOf(node.id)}</span>
      <span class="aside">{status}</span>
    </button>
  );
}

/** Leads to the line that proves the step. */
function SymbolRow({ node, reach, depth, step }: AffectedSymbol) {
  return (
    <button type="button" class="entry" title={node.id} onClick={() => visitLine(step.evidence)}>
      <span class="entry-title">
        <span class="name">
          {nameOf(node.id)}
          <span class="muted">{/\([^()]*\)$/.exec(node.id)?.[0]}</span>
        </span>
        <span class="aside">{count(depth, "step")}</span>
        <Pill tone={REACH_TONES[reach]}>{reach}</Pill>
      </span>
      <span class="muted name">
        {VERBS[step.kind]} {nameOf(step.to)}
      </span>
    </button>
  );
}
