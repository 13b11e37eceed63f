/** The words in which every front end puts an impact. */
import { shortName } from "../../query/wording.ts";
import { faint, type Text } from "../../report/model.ts";
import { plain } from "../../report/text.ts";
import type { AffectedTest, Change, Step } from "./result.ts";

export interface ImpactWording {
  /** Show every step from each test to the change. */
  readonly why?: boolean;
  /** List what is otherwise only counted. */
  readonly all?: boolean;
  /** What to call the commit that was compared with; by default, the start of its hash. */
  readonly revision?: string;
}

const MAX_STEPS_SHOWN = 3;

export const VERBS: Readonly<Record<Step["kind"], string>> = {
  calls: "calls",
  uses: "uses",
  extends: "extends",
  overrides: "overrides",
  dispatches: "may dispatch to",
  "may-call": "may call",
  "may-use": "may use",
  "may-request": "may request",
  creates: "creates",
  "runs-unseen": "may run",
  "runs-outside": "may have a framework run",
  launches: "starts a process that may run",
  browses: "drives a browser that may reach",
  requests: "gets the fixture",
  runs: "runs",
  "calls-route": "requests",
  renders: "renders",
  imports: "loads",
  contains: "contains",
  "depends-on": "depends on",
};

export const REACHES: Readonly<Record<AffectedTest["reach"], string>> = {
  direct: "by calls and uses",
  indirect: "by dispatch, imports or calls that the graph cannot see",
  possible: "only possibly",
  component: "only through a shared component",
};

/** Such as `changed` or `added: binary`. */
export function describeStatus({ status, note }: Change): string {
  return note ? `${status}: ${note}` : status;
}

/** From a test to the change, such as `→ checkOut → (2 more) → total → round`. */
export function describeChain(chain: readonly Step[]): string {
  return plain(chainText(chain));
}

export function chainText(chain: readonly Step[]): Text {
  const names: Text[] = chain.map(({ to }) => shortName(to));
  const hidden = names.length - MAX_STEPS_SHOWN;
  if (hidden > 0) names.splice(1, hidden, faint(`(${hidden} more)`));
  return chain.length === 0 ? faint("has changed") : names.map((name, at) => [faint(at > 0 ? " → " : "→ "), name]);
}
