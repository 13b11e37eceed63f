/** Faults of Portolan's own that are caught, so that one odd file does not cost the user the whole answer. */
import { appendFileSync } from "node:fs";
import { inspect } from "node:util";

/**
 * Gives the words for a diagnostic, and adds the stack to the file that `PORTOLAN_FAULT_LOG` names.
 *
 * Tests fail on any entry in that file. Unlike an exception, it reaches them from every thread and process.
 */
export function reportFault(error: unknown): string {
  const log = process.env.PORTOLAN_FAULT_LOG;
  if (log) appendFileSync(log, `${inspect(error)}\n`);
  return `through a fault in Portolan: ${error}`;
}
