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
import { FindingRow } from "./finding.tsx";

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
  const [used, unused] = [true, false].map((isUsed) =>
    known.findings.filter(({ usedAt }) => usedAt.length > 0 === isUsed),
  );
  const row = (finding: Finding) => (
    <FindingRow key={`${finding.id} ${finding.package} ${finding.version}`} finding={finding} />
  );
  return (
    <>
      <Summary {...known} />
      <Section title={here.title} items={here.items}>
        {row}
      </Section>
      <Section title="In packages that the code uses" items={used ?? []} limit={20}>
        {row}
      </Section>
      <Section title="In other dependencies" items={unused ?? []}>
        {row}
      </Section>
      <Section title="Notices" items={known.notices}>
        {row}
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
    <Section title="Advisories" items={onSelectedCard(findings.value, usersOf).items} limit={4}>
      {(finding) => <FindingRow finding={finding} />}
    </Section>
  );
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
      <span class="entry-title">
        <span class="name">{doubt.package ? `${doubt.package} ${doubt.version ?? ""}` : doubt.path}</span>
        {doubt.package && <span class="aside">{shortPlace(doubt)}</span>}
      </span>
      <span class="muted">
        <Prose text={doubt.reason} />
      </span>
    </button>
  );
}
