/** One advisory: a row that opens into its details. All its text comes from outside, and stays text. */
import { useState } from "preact/hooks";
import { unique } from "../../src/base/collections.ts";
import type { Finding } from "../../src/features/vulns/result.ts";
import { describeFix, rankedUses, ratingOf, USES } from "../../src/features/vulns/wording.ts";
import { visitLine } from "../features/detour.tsx";
import { shortPlace } from "../features/names.ts";
import { Pill } from "../features/parts.tsx";
import { Section } from "../panel/lists.tsx";
import { Button, capitalised, Icon } from "../shell/controls.tsx";
import { reveal } from "../state/actions.ts";
import { GRADES } from "./advisories.ts";

const MAX_REVEALED = 12;

export function FindingRow({ finding }: { readonly finding: Finding }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <div class="finding">
      <button type="button" class="entry" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        <span class="entry-title">
          <Pill tone={GRADES[finding.severity].tone}>{finding.informational ?? ratingOf(finding.severity)}</Pill>
          <span class="name" title={finding.package}>
            {finding.package}
          </span>
          <span class="aside">{finding.version}</span>
        </span>
        <span class={isOpen ? "muted" : "muted name"}>{finding.summary || finding.id}</span>
      </button>
      {isOpen && <FindingDetails {...finding} />}
    </div>
  );
}

function FindingDetails({ id, aliases, score, fixed, url, use, usedAt, declaredAt, chains }: Finding) {
  const files = unique(usedAt.map(({ path }) => path));
  const [chain] = chains;
  return (
    <div class="finding-details">
      <p class="chips">
        {[id, ...aliases, ...(score === undefined ? [] : [`CVSS ${score.toFixed(1)}`])].map((fact) => (
          <span key={fact} class="chip">
            {fact}
          </span>
        ))}
      </p>
      <p>
        <strong>{describeFix({ fixed })}.</strong> {capitalised(USES[use])}.
      </p>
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
          <button
            type="button"
            class="row"
            title={`${each.path}: ${each.kind} ${each.name}`}
            onClick={() => visitLine(each)}
          >
            <span class="name">{shortPlace(each)}</span>
            <span class="aside">
              {each.kind} {each.name}
            </span>
            {each.affected && <Pill tone="danger">{each.affected === "yes" ? "affected" : "maybe affected"}</Pill>}
          </button>
        )}
      </Section>
    </div>
  );
}
