/** How to drive each tool. A `place` is the copy of the repository that it works in and its home folder. */
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { EXECUTABLE } from "../scripts/paths.js";

export function portolan() {
  const indexFolder = (place) => join(place.home, "index");
  return {
    name: "portolan",
    launcher: [process.execPath, EXECUTABLE],
    environment: (place) => ({ PORTOLAN_CACHE_DIR: indexFolder(place) }),
    indexFolder,
    index: ["index", "-C", "."],
    refresh: ["index", "-C", "."],
    query: (question) => ["context", "-C", ".", "--", question],
  };
}

export function codegraph(executable) {
  if (!existsSync(executable)) throw new Error(`${executable}: no such file`);
  const real = realpathSync(executable);
  return {
    name: "codegraph",
    launcher: real.endsWith(".js") ? [process.execPath, real] : [real],
    // It must stay off the network, and do its work in the process that is timed.
    environment: () => ({
      DO_NOT_TRACK: "1",
      CODEGRAPH_TELEMETRY: "0",
      CODEGRAPH_NO_UPDATE_CHECK: "1",
      CODEGRAPH_NO_DOWNLOAD: "1",
      CODEGRAPH_NO_DAEMON: "1",
      CODEGRAPH_NO_INSTALL_REFRESH: "1",
    }),
    indexFolder: (place) => join(place.copy, ".codegraph"),
    index: ["init", "-y", "."],
    refresh: ["sync", "."],
    query: (question) => ["explore", "--", question],
  };
}
