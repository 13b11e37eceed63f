/** Holds an index's write lock. That takes another process: two copies of SQLite in one do not see each other's locks. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";

const HOLD = `
  const { DatabaseSync } = require("@photostructure/sqlite");
  const db = new DatabaseSync(process.argv[1]);
  db.exec("BEGIN IMMEDIATE");
  console.log("held");
  process.stdin.resume().on("end", () => db.close());
`;

/** Gives the way to let go. */
export async function holdWriteLock(location) {
  const writer = spawn(process.execPath, ["-e", HOLD, location], { stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => writer.kill());
  await once(writer.stdout, "data");
  return () => writer.stdin.end();
}
