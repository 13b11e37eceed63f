import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { EXECUTABLE, project } from "../support/portolan.ts";

test("a huge lexer is never optimised, since the process would wait for that", () => {
  const functions = (write) => Array.from({ length: 60 }, (_, at) => write(at)).join("\n");
  const text = functions((at) => `step${at}() { echo "$1" | sort; }`);
  // An update of few files optimises nothing anyway.
  const { root, env } = project(
    Object.fromEntries(Array.from({ length: 25 }, (_, at) => [`${at}.sh`, `${text}\n#${at}`])),
  );
  const args = ["--trace-wasm-compilation-times", EXECUTABLE, "index"];
  const { stdout } = spawnSync(process.execPath, args, { cwd: root, env, encoding: "utf8" });
  const compiled = [...stdout.matchAll(/function (\w+)#\d+ using (\w+).*bodysize (\d+)/g)];
  const huge = compiled.filter(([, , , size]) => Number(size) > 150_000);
  expect(new Set(huge.map(([, , compiler]) => compiler))).toEqual(new Set(["Liftoff"]));
});
