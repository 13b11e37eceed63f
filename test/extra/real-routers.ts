/** Compares the routes of a small project with the list that it prints when it is run. */
import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { project } from "../support/portolan.ts";
import { wiring } from "../support/wiring.ts";

/** The last command prints `ROUTE method path handler` for each. Constraints on parameters are not compared. */
export async function checkAgainstRun(fixture, commands) {
  const cwd = project(fixture).root;
  const env = { ...process.env, DOTNET_CLI_TELEMETRY_OPTOUT: "1", DOTNET_NOLOGO: "1" };
  const output = commands.map(([program, ...args]) => execFileSync(program, args, { cwd, env, encoding: "utf8" }));
  const theirs = [...output.at(-1).matchAll(/^ROUTE (\S+) (.+) (\w+)$/gm)].map(([, method, path, handler]) => {
    const whole = `/${path
      .replace(/\{\**(\w+)[^{}]*\}/g, "{$1}")
      .split("/")
      .filter(Boolean)
      .join("/")}`;
    return `${method} ${whole} ${handler}`;
  });
  const { routes } = await wiring(fixture);
  const ours = routes.map((line) => line.replace(/-> [^(]*\.(\w+)\(.*/, "$1"));
  expect(theirs.length).toBeGreaterThan(5);
  expect(ours.sort()).toEqual(theirs.sort());
}
