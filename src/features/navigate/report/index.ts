/** The words for what navigation finds, on the command line and for an agent. */
export { calleesReport, callersReport } from "./calls.ts";
export { cyclesReport, dependentsReport, depsReport } from "./dependencies.ts";
export { pathReport } from "./path.ts";
export { findReport, showReport } from "./symbols.ts";
