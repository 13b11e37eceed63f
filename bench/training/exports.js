export { pack } from "../../src/packing/packing.ts";
export { confidenceIn, confidenceSignalsOf } from "../../src/retrieval/confidence.ts";
export { findingsOf } from "../../src/retrieval/findings.ts";
export { measure } from "../../src/retrieval/measurement.ts";
export { ranked } from "../../src/retrieval/model.ts";
export { Runner } from "../../src/service/runner.ts";
