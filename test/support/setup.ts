/** Runs before each test file. A caught fault leaves no edges, so a test that expects none would otherwise pass. */
import { afterAll, afterEach } from "vitest";
import { FAULT_LOG, takeFaults } from "./faults.ts";

process.env.PORTOLAN_FAULT_LOG = FAULT_LOG;
// The developer's own settings could name a model, which the library would then download or call.
process.env.PORTOLAN_CONFIG_DIR = `${FAULT_LOG}.no-settings`;

function failOnFaults() {
  const faults = takeFaults();
  if (faults) throw new Error(`Portolan caught a fault of its own:\n${faults}`);
}

afterEach(failOnFaults);
afterAll(failOnFaults);
