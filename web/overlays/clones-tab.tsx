/** The groups of clones, and one group with its suggested refactoring. */
import { unique } from "../../src/base/collections.ts";
import { count, someOf } from "../../src/base/plural.ts";
import { clonesReport, describeShare, notesOf, TYPE_NAMES } from "../../src/features/clones/report.ts";
import type { CloneGroup, CloneSuggestion, ClonesResult, CloneVerdict } from "../../src/features/clones/result.ts";
import { caveatsIn, plain } from "../../src/report/text.ts";
import { visitLine } from "../features/detour.tsx";
import { fileName, nameOf } from "../features/names.ts";
import { onSelectedCard } from "../features/on-selected-card.ts";
import { Callout, Caveats } from "../features/parts.tsx";
import { Section } from "../panel/lists.tsx";
import { Button, Empty, Failure, Icon, Loading, Prose } from "../shell/controls.tsx";
import { notice } from "../state/actions.ts";
import { call, messageOf } from "../state/client.ts";
import { Breakable } from "./breakable.tsx";
import { chooseGroup, chosenGroup, clones, comparison, leaveGroup } from "./clones.ts";
import { SideBySide } from "./side-by-side.tsx";

const MOST_FILES_NAMED = 3;

const VERDICTS: Readonly<Record<CloneVerdict, string>> = {
  "pull-up": "Pull up",
  "pull-up-with-changes": "Pull up, with changes",
  "template-method": "Form a template method",
  "extract-superclass": "Extract a superclass",
  "extract-helper": "Extract a helper",
};

export function ClonesTab() {
  if (chosenGroup.value) return <GroupView />;
  const { result, error } = clones.value;
  if (error) return <Failure message={error} />;
  if (!result) return <Loading />;
  return result.groups.length > 0 ? (
    <GroupList {...result} />
  ) : (
    <Empty icon="copy" title="No clones">
      <p>{count(result.compared, "function")} compared.</p>
      <Caveats of={caveatsIn(clonesReport(result))} />
    </Empty>
  );
}

function GroupList(result: ClonesResult) {
  const { groups, total } = result;
  const here = onSelectedCard(groups, ({ members }) => members.map(({ node }) => node));
  const title = groups.length < total.groups ? "Largest groups" : "Groups";
  return (
    <>
      <header class="heading">
        <h2>
          <Icon name="copy" /> {count(total.groups, "group")} of clones
        </h2>
        <p class="muted">
          {count(total.duplicatedLines, "duplicated line")}; {count(result.compared, "function")} compared.
        </p>
        <Caveats of={caveatsIn(clonesReport(result))} />
      </header>
      <Section title={here.title} items={here.items}>
        {(group) => <GroupRow group={group} />}
      </Section>
      <Section title={title} items={groups} limit={30}>
        {(group) => <GroupRow group={group} />}
      </Section>
    </>
  );
}

function GroupRow({ group }: { readonly group: CloneGroup }) {
  const { members, duplicatedLines, suggestion } = group;
  return (
    <button type="button" class="entry" onClick={() => chooseGroup(group)}>
      <span class="whole-title">
        <strong>{suggestion.method}</strong>
        <span class="chip">{kindOf(group)}</span>
        <span class="note">{count(duplicatedLines, "line")}</span>
      </span>
      <span class="muted">
        {VERDICTS[suggestion.verdict]} · {someOf(unique(members.map(({ file }) => fileName(file))), MOST_FILES_NAMED)}
      </span>
    </button>
  );
}

function GroupView() {
  const { result, error } = comparison.value;
  if (result === null) {
    return (
      <Empty icon="check" title="These are no longer clones">
        <Button icon="back" onClick={leaveGroup}>
          All groups
        </Button>
      </Empty>
    );
  }
  return (
    <>
      <header class="heading">
        <div class="title-row whole-title">
          <span class="way-back">
            <Button icon="back" label="All groups" onClick={leaveGroup} />
          </span>
          <h2>{result?.group.suggestion.method}</h2>
          {result && <span class="chip">{kindOf(result.group)}</span>}
          {result && <span class="chip">{count(result.group.duplicatedLines, "duplicated line")}</span>}
        </div>
        {result && <Suggestion {...result.group.suggestion} />}
        {result?.group.suggestion.parent && <Parent id={result.group.suggestion.parent} />}
      </header>
      {error && <Failure message={error} />}
      {!error && !result && <Loading />}
      {result && <SideBySide {...result} />}
    </>
  );
}

function Suggestion(suggestion: CloneSuggestion) {
  const { verdict, summary, blockers } = suggestion;
  const notes = notesOf(suggestion).map((note) => plain(note));
  return (
    <Callout tone={blockers.length > 0 ? "caution" : "success"} icon={blockers.length > 0 ? "info" : "check"}>
      <p>
        <strong>{VERDICTS[verdict]}.</strong> <Prose text={summary} />
      </p>
      {notes.length > 0 && (
        <ul class="notes">
          {notes.map((note) => (
            <li key={note}>
              <Prose text={note} />
            </li>
          ))}
        </ul>
      )}
    </Callout>
  );
}

function Parent({ id }: { readonly id: string }) {
  return (
    <p>
      <span class="muted">Shared parent: </span>
      <button type="button" class="link parent" title={id} onClick={() => visitNode(id)}>
        <Breakable name={nameOf(id)} />
      </button>
    </p>
  );
}

async function visitNode(id: string): Promise<void> {
  try {
    const { path, excerpt } = await call("details", { view: "files", tests: false, id });
    visitLine({ path, line: excerpt?.startLine ?? 1 });
  } catch (error) {
    notice.value = messageOf(error);
  }
}

function kindOf(group: CloneGroup): string {
  return `${group.members.length} ${TYPE_NAMES[group.type]}${describeShare(group)}`;
}
