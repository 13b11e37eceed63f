/** One repository with a sample of every language, every manifest and every lockfile. */
import { readFileSync } from "node:fs";
import { filesOf } from "../support/chart.ts";

const read = (name) => filesOf(readFileSync(new URL(`samples/${name}.txt`, import.meta.url), "utf8"));

export const OUTLINES = read("outlines");
export const SOURCES = new Map([...read("sources"), ...OUTLINES]);
export const MANIFESTS = new Map([...read("manifests"), ...read("lockfiles")]);
export const SAMPLES = new Map([...SOURCES, ...MANIFESTS]);

/** Flags for Node. To optimise every grammar would take longer than to parse so little with each. */
export const QUICK_START = ["--no-wasm-tier-up", "--no-wasm-dynamic-tiering"];
