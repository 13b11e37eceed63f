/** What a node or the changes since a revision reach, in the order and the words of the command line. */

import { groupBy } from "../../src/base/collections.ts";
import { count } from "../../src/base/plural.ts";
import type { ScriptedImpact } from "../../src/features/explorer/impact-operation.ts";
import { describeClients, describeEndpoints, describeUsers, nearestOf } from "../../src/features/impact/nearest.ts";
import { REACHES } from "../../src/features/impact/wording.ts";
import { nameOf } from "../features/names.ts";
import { onSelectedCard } from "../features/on-selected-card.ts";
import { Caveats, CopyButton } from "../features/parts.tsx";
import { EntryRow, Section } from "../panel/lists.tsx";
import { Button, capitalised, Empty, Failure, Icon, Loading, Switch } from "../shell/controls.tsx";
import { focusMode } from "../state/view.ts";
import { Breakable } from "./breakable.tsx";
import {
  compareWith,
  furtherOf,
  impact,
  impactTarget,
  isolateNearest,
  MAX_CARDS,
  revision,
  selectsPossible,
  showImpact,
  showsFurther,
  UNCOMMITTED,
} from "./impact.ts";
import { ChangeRow, SymbolRow, TestRow } from "./impact-rows.tsx";

const OTHER_WAY = "Select a file or a symbol and press Impact to see what a change to it would reach.";

export function ImpactTab() {
  const [{ result, error }, target] = [impact.value, impactTarget.value];
  const isUncommitted = revision.value === UNCOMMITTED;
  if (!target && isUncommitted && error?.startsWith("cannot read the revision")) {
    return (
      <Empty icon="bolt" title="No commit to compare with">
        <p>{capitalised(error)}.</p>
        <p>{OTHER_WAY}</p>
      </Empty>
    );
  }
  const changes = isUncommitted ? "uncommitted changes" : `changes since ${revision.value}`;
  return (
    <>
      <header class="heading">
        <div class="title-row">
          <h2>
            <Icon name="bolt" />
            <span>
              Impact of <Breakable name={target ? nameOf(target) : changes} />
            </span>
          </h2>
          {target && (
            <Button icon="close" label={`Show the ${changes} instead`} onClick={() => showImpact(undefined)} />
          )}
        </div>
        {!target && <Revision />}
        {result && result.changes.length > 0 && <Summary {...result} />}
      </header>
      {error && <Failure message={error} />}
      {!error && !result && <Loading />}
      {result && result.changes.length > 0 && <Reach {...result} />}
      {result?.changes.length === 0 && (
        <Empty
          icon="bolt"
          title={result.cosmetic.length > 0 ? "Only comments and layout have changed" : `No ${changes}`}
        >
          <p>What you edit shows up here as you save it. {OTHER_WAY}</p>
          {isUncommitted && <Button onClick={() => compareWith("HEAD~1")}>Review the last commit</Button>}
          <Caveats of={result.caveats} />
        </Empty>
      )}
    </>
  );
}

function Revision() {
  return (
    <label class="field revision" title="A commit, tag or branch, such as HEAD~1 or main">
      Since
      <input
        key={revision.value}
        defaultValue={revision.value}
        spellcheck={false}
        onChange={({ currentTarget }) => compareWith(currentTarget.value.trim())}
      />
    </label>
  );
}

/** The tests lie below three lists, so their number is given here too. */
function Summary(result: ScriptedImpact) {
  const { endpoints, users } = nearestOf(result);
  const isCut = result.cards.some(({ length }) => length > MAX_CARDS);
  const reached = [
    ...(endpoints.length > 0 ? [count(endpoints.length, "endpoint")] : []),
    count(users.length, "direct user"),
  ];
  return (
    <>
      <p>
        {reached.join(", ")}. <strong>{result.verdict}</strong>
      </p>
      {focusMode.value !== "only" ? (
        <div class="actions">
          <Button icon="focus" onClick={() => isolateNearest(result)}>
            Draw these alone
          </Button>
        </div>
      ) : (
        isCut && <p class="place">The map has the first {MAX_CARDS} of each list.</p>
      )}
    </>
  );
}

function Reach(result: ScriptedImpact) {
  const { since, ranked, cosmetic, components } = result;
  const { endpoints, users, further } = nearestOf(result);
  const rest = furtherOf(result);
  const here = onSelectedCard([...users, ...(showsFurther.value ? rest : [])], ({ node }) => [node.id]);
  return (
    <>
      <Section title={here.title} items={focusMode.value === "only" ? [] : here.items} limit={5}>
        {(symbol) => <SymbolRow {...symbol} />}
      </Section>
      <Section title={since ? "Changed" : "If this changes"} items={ranked} limit={MAX_CARDS}>
        {(changes) => <ChangeRow key={changes[0].node.id} changes={changes} since={since && revision.value} />}
      </Section>
      <Section title="Only comments or blank lines" items={cosmetic} limit={2}>
        {(path) => (
          <p class="entry">
            <span class="muted">{path}</span>
          </p>
        )}
      </Section>
      <Section title={describeEndpoints(endpoints)} items={endpoints} limit={MAX_CARDS} isCounted>
        {(endpoint) => <SymbolRow {...endpoint} note={describeClients(endpoint)} />}
      </Section>
      <Section title={describeUsers(users)} items={users} limit={MAX_CARDS} isCounted>
        {(symbol) => <SymbolRow {...symbol} />}
      </Section>
      {rest.length > 0 && (
        <details
          class="further"
          open={showsFurther.value}
          onToggle={({ currentTarget }) => showsFurther.set(currentTarget.open, "replace")}
        >
          <summary>{further ? `Further off: ${further}` : "Further off: what may be reached"}</summary>
          {[...groupBy(showsFurther.value ? rest : [], ({ reach }) => reach)].map(([reach, group]) => (
            <Section key={reach} title={`Reached ${REACHES[reach]}`} items={group}>
              {(symbol) => <SymbolRow {...symbol} />}
            </Section>
          ))}
        </details>
      )}
      <Tests {...result} />
      <Section title="To rebuild" items={components}>
        {({ node: { id, kind, name }, stage }) => (
          <EntryRow entry={{ id, kind, label: name, path: name, note: `stage ${stage}` }} />
        )}
      </Section>
    </>
  );
}

/** Every selected test is listed, however many there are. */
function Tests({ tests, verdict, script, caveats }: ScriptedImpact) {
  const hasPossible = selectsPossible.value || tests.some(({ reach }) => reach === "possible");
  return (
    <>
      <section class="section" aria-label="Tests to run">
        <h3>{verdict}</h3>
        <div class="test-commands">
          {script && <pre>{script}</pre>}
          <div class="actions">
            {script && <CopyButton text={script}>Copy the commands</CopyButton>}
            {hasPossible && (
              <Switch label="Possible tests too" isOn={selectsPossible.value} onChange={selectsPossible.set} />
            )}
          </div>
          <Caveats of={caveats} />
        </div>
        <ul>
          {tests
            .filter(({ selected }) => selected)
            .map((test) => (
              <li key={test.name}>
                <TestRow {...test} />
              </li>
            ))}
        </ul>
      </section>
      <Section title="Not selected" items={tests.filter(({ selected }) => !selected)} limit={MAX_CARDS}>
        {(test) => <TestRow {...test} />}
      </Section>
    </>
  );
}
