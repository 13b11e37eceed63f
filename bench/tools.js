/**
 * How to drive each tool. A `place` is the copy of the repository that it works in and its home folder.
 * Peers must stay off the network, and do their work in the processes that are timed.
 */
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { DIST, EXECUTABLE } from "../scripts/paths.js";
import { packageFolders } from "./sizes.js";

/** It has no `refresh`, since every query begins with one. */
export function portolan(node = process.execPath) {
  const indexFolder = (place) => join(place.home, "index");
  return {
    name: "portolan",
    launcher: [node, EXECUTABLE],
    installedFolders: [DIST],
    environment: (place) => ({
      PORTOLAN_CACHE_DIR: indexFolder(place),
      PORTOLAN_CONFIG_DIR: join(place.home, "settings"),
    }),
    indexFolder,
    index: ["index", "-C", "."],
    callers: (name) => ["callers", name, "--json", "-C", "."],
    callersIn: ({ targets }) => targets.flatMap(({ calls }) => calls.map(({ node }) => node)),
    question: (question) => ["context", "-C", ".", "--", question],
  };
}

export function codegraph(executable, node = process.execPath) {
  return {
    name: "codegraph",
    ...installation("@colbymchenry/codegraph", executable, node),
    environment: () => ({
      DO_NOT_TRACK: "1",
      CODEGRAPH_TELEMETRY: "0",
      CODEGRAPH_NO_UPDATE_CHECK: "1",
      CODEGRAPH_NO_DOWNLOAD: "1",
      CODEGRAPH_NO_DAEMON: "1",
      CODEGRAPH_NO_INSTALL_REFRESH: "1",
    }),
    index: ["init", "-y", "."],
    refresh: ["sync", "."],
    callers: (name) => ["callers", name, "--json"],
    callersIn: ({ callers = [] }) => callers.map(({ name, filePath }) => ({ name, path: filePath })),
    question: (question) => ["explore", "--", question],
  };
}

export function optave(executable, node = process.execPath) {
  // Asked for by name, the native engine is an error where it is missing; by default a slower one stands in.
  const build = ["build", ".", "--engine", "native"];
  return {
    name: "optave",
    ...installation("@optave/codegraph", executable, node),
    environment: () => ({ NO_UPDATE_CHECK: "1" }),
    index: build,
    refresh: build,
    callers: (name) => ["query", name, "--depth", "1", "--json"],
    callersIn: ({ results }) =>
      results.flatMap(({ callers }) => callers.map(({ name, file }) => ({ name: name.split(".").at(-1), path: file }))),
  };
}

function installation(packageName, executable, node) {
  const real = realpathSync(executable);
  return {
    isPeer: true,
    launcher: real.endsWith(".js") ? [node, real] : [real],
    installedFolders: [...packageFolders(packageName, real)],
    indexFolder: (place) => join(place.copy, ".codegraph"),
  };
}
