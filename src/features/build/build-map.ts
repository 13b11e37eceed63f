/**
 * How an operation gets the build map.
 *
 * Invariant: no build tool runs unless the operation was wrapped in `withTools`, which only the command line and the
 * library do. So no request to a server can run a repository's code.
 */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import * as z from "zod";
import type { BuildMap } from "../../graph/build-map.ts";
import { WorkNeeded } from "../../graph/work-needed.ts";
import { maskData } from "../../scan/secrets/data.ts";
import { nameInput, wholeNumberInput } from "../../session/inputs.ts";
import { type Operation, remember, type Session } from "../../session/operation.ts";
import { besideIndex } from "../../store/location.ts";

export interface ToolInput {
  /** Run CMake or Meson, and with it the repository's own code, to learn what the build files alone do not say. */
  readonly configure?: boolean;
  /** An existing build tree to read instead. */
  readonly buildDir?: string;
  /** In seconds, for each run of a tool. */
  readonly timeLimit?: number;
}

interface SessionWithTools extends Session {
  readonly tools?: ToolInput;
}

export const DEFAULT_TIME_LIMIT = 300;
export const timeLimitInput = wholeNumberInput(1, 86_400).optional();

const toolInput = z
  .strictObject({
    configure: z.boolean().optional(),
    buildDir: nameInput.optional(),
    timeLimit: timeLimitInput,
  })
  .refine(({ configure, buildDir }) => !configure || buildDir === undefined, {
    path: ["configure"],
    message: "makes a build tree of its own, so it cannot be given with an existing one",
  });

/** What an earlier `configure` found is used for as long as the build files stay the same. */
export async function buildMapOf(session: SessionWithTools): Promise<BuildMap> {
  const { root, workingFolder, snapshot, graph, store, signal, tools = {} } = session;
  const { configure = false, buildDir, timeLimit = DEFAULT_TIME_LIMIT } = tools;
  const cacheFolder = besideIndex(store.location, "builds");
  const read = async (): Promise<BuildMap> => {
    const { readBuildMap } = await import("../../builds/map/build-map.ts");
    const buildFolder = buildDir === undefined ? undefined : resolve(root, workingFolder, buildDir);
    const access = { configure, buildFolder, cacheFolder, timeLimitSeconds: timeLimit, signal };
    // Like source, it is masked before it is cut to a budget or quoted for a shell, which could disguise a secret.
    return maskData(await readBuildMap(snapshot, graph, access));
  };
  // A build tree can change while the repository's files do not.
  const hasBuildTree = configure || buildDir !== undefined || existsSync(cacheFolder);
  return hasBuildTree ? read() : remember(session, "build map", read);
}

/** The same operation, which now also takes `ToolInput`. */
export function withTools<Input, Result>(operation: Operation<Input, Result>): Operation<Input & ToolInput, Result> {
  return {
    ...operation,
    input: operation.input.and(toolInput),
    run(input, session) {
      // A session that came to need links later would run the tool twice, or lock the index while it runs.
      if (input.configure && session.links.count > 0) throw new WorkNeeded({ onDemand: false });
      const extended: SessionWithTools = { ...session, tools: input };
      return operation.run(input, extended);
    },
  };
}
