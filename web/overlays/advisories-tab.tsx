/** The advisories of the last look-up, what it could not check, and the button that makes another. */
import { groupBy } from "../../src/base/collections.ts";
import { vulnsReport } from "../../src/features/vulns/report.ts";
import type { Finding, Unknown, VulnsResult } from "../../src/features/vulns/result.ts";
import { describeCheck, describeFindings, ratingOf } from "../../src/features/vulns/wording.ts";
import { caveatsIn, plain } from "../../src/report/text.ts";
import { visitLine } from "../features/detour.tsx";
import { shortPlace } from "../features/names.ts";
import { onSelectedCard } from "../features/on-selected-card.ts";
import { Caveats, Pill } from "../features/parts.tsx";
import { Section } from "../panel/lists.tsx";
import { Button, Empty, Failure, Icon, Loading, Prose, Switch } from "../shell/controls.tsx";
import { advisories, findings, GRADES, hidesBorders, lookingUp, lookUp, lookUpError, usersOf } from "./advisories.ts";
import { Breakable } from "./breakable.tsx";
import { byRelease, Release } from "./finding.tsx";

export function AdvisoriesTab() {
  const { result, error } = advisories.value;
  if (error) return <Failure message={error} />;
  if (!result) return <Loading />;
  const { known, service } = result;
  if (!known) {
    return (
      <Empty icon="shield" title="Advisories have not been looked up">
        <LookUp service={service} label="Look up advisories" />
        <p>
          To send nothing, run <code>portolan vulns --db FOLDER</code> and reload.
        </p>
      </Empty>
    );
  }
  const here = onSelectedCard(known.findings, usersOf);
  const releases = byRelease(known.findings);
  const [used = [], unused = []] = [true, false].map((isUsed) =>
    releases.filter((own) => own.some(({ usedAt }) => usedAt.length > 0) === isUsed),
  );
  return (
    <>
      <Summary {...known} />
      <Section title={here.title} items={byRelease(here.items)}>
        {release}
      </Section>
      <Section title="Packages that the code uses" items={used} limit={20}>
        {release}
      </Section>
      <Section title="Other dependencies" items={unused}>
        {release}
      </Section>
      <Section title="Notices" items={byRelease(known.notices)}>
        {release}
      </Section>
      <Section title="Could not be checked" items={known.unknown} limit={4}>
        {(each) => <Doubt {...each} />}
      </Section>
      <Section title="Not covered" items={known.gaps} limit={2}>
        {(each) => <Doubt {...each} />}
      </Section>
      <footer class="section heading look-up">
        <LookUp service={service} label="Look up again" />
      </footer>
    </>
  );
}

/** For the details of the selected card. */
export function CardAdvisories() {
  return (
    <Section
      title="Packages with advisories"
      items={byRelease(onSelectedCard(findings.value, usersOf).items)}
      limit={3}
    >
      {release}
    </Section>
  );
}

function release(own: readonly Finding[]) {
  return <Release findings={own} />;
}

function Summary(result: VulnsResult) {
  const { findings } = result;
  return (
    <header class="heading">
      <h2>
        <Icon name="shield" />
        {describeFindings(result)}
      </h2>
      <p class="place">{plain(describeCheck(result))}.</p>
      {findings.length > 0 && (
        <>
          <p class="chips">
            {[...groupBy(findings, ({ severity }) => severity)].map(([severity, { length }]) => (
              <Pill key={severity} tone={GRADES[severity].tone}>
                {length} {ratingOf(severity)}
              </Pill>
            ))}
          </p>
          <div>
            <Switch
              label="Borders on the map"
              isOn={!hidesBorders.value}
              onChange={(isOn) => hidesBorders.set(!isOn)}
            />
          </div>
        </>
      )}
      <Caveats of={caveatsIn(vulnsReport(result))} />
    </header>
  );
}

function LookUp({ service, label }: { readonly service: string; readonly label: string }) {
  const controller = lookingUp.value;
  return (
    <>
      <p class="muted">
        A look-up sends the ecosystem, name and version of each dependency, private ones too, to {service}. It sends no
        code.
      </p>
      <div>
        <Button icon={controller ? "stop" : "shield"} onClick={controller ? () => controller.abort() : lookUp}>
          {controller ? "Stop looking up" : label}
        </Button>
      </div>
      {controller && <Loading />}
      {lookUpError.value && <Failure message={lookUpError.value} />}
    </>
  );
}

function Doubt(doubt: Unknown) {
  return (
    <button type="button" class="entry" onClick={() => visitLine(doubt)}>
      <span class="whole-title">
        <strong>
          <Breakable name={doubt.package ? `${doubt.package} ${doubt.version ?? ""}` : doubt.path} />
        </strong>
        {doubt.package && <span class="note">{shortPlace(doubt)}</span>}
      </span>
      <span class="muted">
        <Prose text={doubt.reason} />
      </span>
    </button>
  );
}
