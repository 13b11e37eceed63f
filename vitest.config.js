import { defineConfig } from "vitest/config";

/** These need programs too large for every run, such as a language model. */
const EXTRA = ["test/extra/**/*.test.ts"];
/** These mock a module or keep a browser open, so each needs modules of its own. */
const ISOLATED = ["test/features/explorer/**/*.test.ts", "test/features/batches/batches.test.ts"];
/** These start few programs, and need no browser or build tool. */
const QUICK = [
  "test/{frameworks,graph,languages,report,retrieval,store,syntax}/**/*.test.ts",
  "test/{builds/lockfiles,scan/secrets}/*.test.ts",
  "test/features/*/{answer,canteen,groups,impact,insertion,languages,matching,rig,rules,selection,verdicts}.test.ts",
];

const project = (name, settings) => ({
  test: {
    name,
    setupFiles: "test/support/setup.ts",
    unstubEnvs: true,
    testTimeout: 120_000,
    hookTimeout: 300_000,
    ...settings,
  },
});

const MODES = {
  extra: { maxWorkers: 1, projects: [project("extra", { include: EXTRA })] },
  quick: { maxWorkers: "100%", projects: [project("quick", { include: QUICK, isolate: false })] },
  test: {
    maxWorkers: "100%",
    projects: [
      // Loading and warming the parsers anew for each file would take longer than the tests.
      project("shared", { include: ["test/**/*.test.ts"], exclude: [...EXTRA, ...ISOLATED], isolate: false }),
      project("isolated", { include: ISOLATED }),
    ],
  },
};

export default defineConfig(({ mode }) => ({ test: MODES[mode] }));
