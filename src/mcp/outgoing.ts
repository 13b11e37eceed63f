/** Words advice and failures for an agent. */
import { withoutControls } from "../base/controls.ts";
import { PortolanError } from "../base/errors.ts";
import { layOut } from "../report/layout.ts";

const LONGEST_ERROR = 1000;

/** The layers below advise in terms of the command line. */
const ADVICE = new Map([
  ["`portolan show NAME`", "`show`"],
  ["`portolan find`", "find"],
  ["`portolan build`", 'overview {build: "*"}'],
  ["`portolan build list`", 'overview {build: "*"}'],
  ["`--budget`", "budget"],
  ["raise --budget", "raise budget"],
]);
const FENCE_OR_ADVICE = new RegExp(`^(\`{3,})\\w*\\n[^]*?\\n\\1$|${[...ADVICE.keys()].join("|")}`, "gm");

/** Quoted source is left as it is. */
export function reworded(markdown: string): string {
  return markdown.replace(FENCE_OR_ADVICE, (found) => ADVICE.get(found) ?? found);
}

export function describeFailure(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  const text = error instanceof PortolanError ? reworded(message) : `Portolan failed: ${message}`;
  return layOut([{ rows: withoutControls(text).split("\n") }], LONGEST_ERROR);
}
