/** Lists the tests of a configured tree. */
import { posix } from "node:path";
import { groupBy } from "../../../base/collections.ts";
import { parseJson } from "../../manifests/json.ts";
import { listAt, stringAt, stringsAt, valueAt } from "../../manifests/manifest.ts";
import { outputFile } from "../../map/tool.ts";
import type { BuildTree } from "../native/build-tree.ts";
import { backtraceOf, type Frame } from "./file-api.ts";
import { type Command, parseScript } from "./syntax.ts";
import { expandArguments, Variables } from "./variables.ts";

export interface ListedTest {
  readonly name: string;
  readonly words: readonly string[];
  /** In the tree. A relative path among the words starts there. */
  readonly folder: string;
  readonly frames: readonly Frame[];
}

/**
 * CTest's JSON, where `--configure` has left it, has no command for a program that is not built; the test files have.
 * In the user's own tree only they are read, since CTest would write there and run the scripts that they include.
 */
export function listTests(tree: BuildTree): ListedTest[] {
  const written = readTestFiles(tree);
  const json = tree.text(outputFile(tree.folder, "ctest"));
  if (json === undefined) return written;
  const { data } = parseJson(json);
  const namesakes = groupBy(written, ({ name }) => name);
  return listAt(data, "tests").map((test) => {
    const name = stringAt(test, "name") ?? "";
    const frames = backtraceOf(valueAt(data, "backtraceGraph"), valueAt(test, "backtrace"), tree.folder);
    return { name, words: stringsAt(test, "command"), folder: ".", ...namesakes.get(name)?.shift(), frames };
  });
}

function readTestFiles(tree: BuildTree): ListedTest[] {
  const tests = new Map<string, ListedTest>();
  const folders = new Set(["."]);
  for (const folder of folders) {
    const { commands } = parseScript(tree.text(posix.join(folder, "CTestTestfile.cmake")) ?? "");
    for (const { name, args } of commands.flatMap(withBranches)) {
      const { values } = expandArguments(args, new Variables());
      const [first = "", ...rest] = values;
      const key = `${folder}\n${first}`;
      const known = tests.get(key);
      if (name === "subdirs") folders.add(posix.isAbsolute(first) ? first : posix.join(folder, first));
      if (name === "add_test" && !known) tests.set(key, { name: first, words: rest, folder, frames: [] });
      if (name === "set_tests_properties" && known && values.includes("_BACKTRACE_TRIPLES")) {
        tests.set(key, { ...known, frames: framesOf(values[values.indexOf("_BACKTRACE_TRIPLES") + 1] ?? "") });
      }
    }
  }
  return [...tests.values()];
}

/** A generator of several configurations writes each test once for each, in the branches of an `if`. */
function withBranches(command: Command): Command[] {
  return [command, ...command.body, ...command.alternatives.flatMap(({ body }) => body)];
}

function framesOf(triples: string): Frame[] {
  return [...triples.matchAll(/([^;]+);(\d+);([^;]*);?/g)].map(([, file = "", line, command]) => ({
    file,
    line: Number(line),
    command,
  }));
}
