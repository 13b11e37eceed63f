/**
 * The known advisories, and their borders on the map.
 *
 * Invariant: only `lookUp` uses the network, and only a button calls it.
 */
import { computed, signal } from "@preact/signals";
import { firstOfEach, unique } from "../../src/base/collections.ts";
import type { Finding, Severity } from "../../src/features/vulns/result.ts";
import { ratingOf } from "../../src/features/vulns/wording.ts";
import { tabInForce } from "../features/detour.tsx";
import { liveCall } from "../features/live-call.ts";
import { flagField } from "../state/address.ts";
import { call, messageOf, revision } from "../state/client.ts";
import type { Mark, MarkLayer, Tone } from "../state/marks.ts";
import { scene } from "../state/scene.ts";
import { view } from "../state/view.ts";
import { overlayLayer } from "./layer.ts";

export const ADVISORIES_TAB = "advisories";

export const GRADES: Readonly<Record<Severity, { tone: Tone; border: number }>> = {
  critical: { tone: "danger", border: 4 },
  high: { tone: "warning", border: 3 },
  medium: { tone: "caution", border: 2 },
  low: { tone: "muted", border: 1.5 },
  none: { tone: "muted", border: 1 },
  unknown: { tone: "muted", border: 2 },
};

export const hidesBorders = flagField("no-borders");
export const advisories = liveCall("knownAdvisories", () => ({}));
export const findings = computed(() => advisories.value.result?.known?.findings ?? []);

/** Present while a look-up is under way. */
export const lookingUp = signal<AbortController | undefined>(undefined);
export const lookUpError = signal<string | undefined>(undefined);

/** The other overlays have colours and badges of their own, which these would only confuse. */
const isShown = computed(() => !hidesBorders.value && [undefined, ADVISORIES_TAB].includes(tabInForce.value));

export const advisoryLayer = overlayLayer((): MarkLayer | undefined => {
  if (!isShown.value) return undefined;
  const marked = findings.value.filter((finding) => usersOf(finding).length > 0);
  return {
    marks: marked.flatMap((finding) => {
      const { tone, border } = GRADES[finding.severity];
      const label = ratingOf(finding.severity);
      const description = `${label} advisory ${finding.id} in ${finding.package}`;
      // One badge to a card, so that its "+n" counts advisories rather than their uses.
      const users = usersOf(finding);
      const badged = new Set(firstOfEach(users, (id) => String(scene.value?.places.get(id))));
      return users.map(
        (id): Mark => ({ id, tone, border, description, ...(badged.has(id) && { icon: "shield", badge: label }) }),
      );
    }),
    legend: unique(marked.map(({ severity }) => severity)).map((severity) => ({
      tone: GRADES[severity].tone,
      icon: "shield",
      label: `${ratingOf(severity)} advisory`,
    })),
  };
});

/** In the build view, the components that ship the package; elsewhere, the code that uses it. */
export function usersOf({ components, usedAt }: Finding): string[] {
  return view.value === "build" ? components.map(({ id }) => id) : unique(usedAt.map(({ node }) => node));
}

export async function lookUp(): Promise<void> {
  const controller = new AbortController();
  lookingUp.value = controller;
  lookUpError.value = undefined;
  try {
    await call("vulns", {}, controller);
    // Prompts warn of advisories too, so all that is on show may have changed.
    revision.value++;
  } catch (error) {
    if (!controller.signal.aborted) lookUpError.value = messageOf(error);
  }
  lookingUp.value = undefined;
}
