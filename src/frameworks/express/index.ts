import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";
import { PATH_CUE } from "../wiring/http.ts";

/** A file renders a view, or makes a class of the repository's that holds the application. */
const OTHER_CUE = /\bres(?:ponse)?\.(?:status\(\d+\)\.)?render\(|\bnew \w*(?:App|Server)\w*\(/;

export const express: Framework = {
  name: "express",
  language: typescript,
  wiring: {
    packages: ["express", "express-promise-router"],
    cue: new RegExp(`${PATH_CUE.source}|${OTHER_CUE.source}`),
    gives: "routers",
    load: async () => (await import("./rules.ts")).rules,
  },
};
