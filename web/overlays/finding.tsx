/** Advisories by package, as rows that open into their details. All their text comes from outside, and stays text. */
import { useState } from "preact/hooks";
import { groupBy, unique } from "../../src/base/collections.ts";
import { releaseOf, remedyOf, SCOPE_NOTES } from "../../src/features/vulns/report.ts";
import type { Finding } from "../../src/features/vulns/result.ts";
import { rankedUses, ratingOf, USES } from "../../src/features/vulns/wording.ts";
import { plain } from "../../src/report/text.ts";
import { visitLine } from "../features/detour.tsx";
import { shortPlace } from "../features/names.ts";
import { Pill } from "../features/parts.tsx";
import { Section } from "../panel/lists.tsx";
import { Button, capitalised, Icon } from "../shell/controls.tsx";
import { reveal } from "../state/actions.ts";
import { advisories, GRADES } from "./advisories.ts";
import { Breakable } from "./breakable.tsx";

const MAX_REVEALED = 12;

/** One version of a package, led by the upgrade that fixes the most of its advisories. */
export function Release({ findings }: { readonly findings: readonly Finding[] }) {
  const [worst] = findings;
  if (!worst) return null;
  const upgrade = advisories.value.result?.known?.upgrades.find((each) => releaseOf(each) === releaseOf(worst));
  const scope = SCOPE_NOTES[worst.scope ?? "runtime"];
  return (
    <div class="release">
      <h4>
        <Breakable name={worst.package} />{" "}
        <span class="muted">{scope ? `${worst.version}, ${scope}` : worst.version}</span>
      </h4>
      {upgrade && !worst.informational && (
        <p class={upgrade.to ? "remedy" : "remedy lacking"}>{capitalised(plain(remedyOf(upgrade)))}</p>
      )}
      {findings.map((finding) => (
        <FindingRow key={finding.id} finding={finding} />
      ))}
    </div>
  );
}

export function byRelease(findings: readonly Finding[]): Finding[][] {
  return [...groupBy(findings, releaseOf).values()];
}

function FindingRow({ finding }: { readonly finding: Finding }) {
  const [isOpen, setIsOpen] = useState(false);
  const { id, severity, informational, fixed, summary, use } = finding;
  return (
    <div class="finding">
      <button type="button" class="entry" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        <span class="whole-title">
          <strong>{id}</strong>
          <Pill tone={GRADES[severity].tone}>{informational ?? ratingOf(severity)}</Pill>
          {use === "called" && <Pill tone="danger">called</Pill>}
          <span class="note">{fixed ? `fixed in ${fixed}` : "no fix"}</span>
        </span>
        <span class="muted">{summary}</span>
      </button>
      {isOpen && <FindingDetails {...finding} />}
    </div>
  );
}

function FindingDetails({ aliases, score, url, use, usedAt, declaredAt, chains }: Finding) {
  const files = unique(usedAt.map(({ path }) => path));
  const [chain] = chains;
  return (
    <div class="finding-details">
      <p class="chips">
        {[...aliases, ...(score === undefined ? [] : [`CVSS ${score.toFixed(1)}`])].map((fact) => (
          <span key={fact} class="chip">
            {fact}
          </span>
        ))}
      </p>
      {use !== "used" && <p>{capitalised(USES[use])}.</p>}
      {chain && chain.packages.length > 1 && <p class="muted">Through {chain.packages.join(" → ")}</p>}
      <div class="actions">
        {files.length > 0 && (
          <Button icon="focus" onClick={() => reveal(files.slice(0, MAX_REVEALED))}>
            Show on the map
          </Button>
        )}
        {url.startsWith("https://") && (
          <a class="button" href={url} title={url} target="_blank" rel="noreferrer">
            <Icon name="external" /> Read it
          </a>
        )}
      </div>
      <Section title="Declared at" items={declaredAt} limit={3}>
        {(place) => (
          <button type="button" class="row" onClick={() => visitLine(place)}>
            <span class="path">
              <bdi>{`${place.path}:${place.line}`}</bdi>
            </span>
          </button>
        )}
      </Section>
      <Section title="Used at" items={rankedUses(usedAt)} limit={5}>
        {(each) => (
          <button type="button" class="entry" title={each.path} onClick={() => visitLine(each)}>
            <span class="whole-title">
              <strong>{shortPlace(each)}</strong>
              {each.affected && <Pill tone="danger">{each.affected === "yes" ? "affected" : "maybe affected"}</Pill>}
            </span>
            <span class="muted">
              {each.kind} <Breakable name={each.name} />
            </span>
          </button>
        )}
      </Section>
    </div>
  );
}
