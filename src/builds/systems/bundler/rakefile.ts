/** The tasks that a Rakefile declares. */
import { groupBy } from "../../../base/collections.ts";
import { pathIn, type RepoPath } from "../../../base/paths.ts";
import type { Diagnostic, Evidence } from "../../../graph/model.ts";
import { globMatcher } from "../../manifests/globs.ts";
import type { Project } from "../../manifests/project.ts";
import { tokensOf } from "../../manifests/shell-words.ts";
import { textsOf } from "./literals.ts";
import { attributeIn, type Call, scriptAt } from "./script.ts";

export interface Rakefile {
  readonly path: RepoPath;
  readonly tasks: readonly Task[];
  readonly testTasks: readonly TestTask[];
  readonly diagnostics: readonly Diagnostic[];
}

export interface Task {
  /** With its namespaces, as `db:seed`. */
  readonly name: string;
  /** `rake -T` lists it. */
  readonly isDescribed: boolean;
  readonly evidence: Evidence;
}

/** Rake's or Minitest's. */
export interface TestTask {
  /** Absent when it is computed, or the task may not exist. */
  readonly name: string | undefined;
  readonly libs: readonly string[];
  readonly rubyOptions: readonly string[];
  /** Ruby that it runs before it loads the tests. */
  readonly prelude: readonly string[];
  /** Whether it is sure to load a file, given from the Rakefile's folder. */
  loads(path: string): boolean;
}

/** Each with the name that its task has by default. */
const TASK_MAKERS = new Map([
  ["Rake::TestTask.new", "test"],
  ["Minitest::TestTask.create", "test"],
  ["RSpec::Core::RakeTask.new", "spec"],
]);

export async function readRakefile(project: Project, folder: RepoPath): Promise<Rakefile> {
  const path = pathIn(folder, "Rakefile");
  const { calls, diagnostics } = await scriptAt(project, path);
  const tasks = calls.flatMap((call, index) => {
    const name = taskNameOf(call);
    return name === undefined ? [] : { name, isDescribed: calls[index - 1]?.name === "desc", evidence: call.evidence };
  });
  const settings = groupBy(calls, ({ within }) => within.at(-1));
  const testTasks = calls
    .filter((call) => TASK_MAKERS.get(calleeOf(call)) === "test")
    .map((call) => testTaskOf(call, settings.get(call) ?? []));
  return { path, tasks, testTasks, diagnostics };
}

function taskNameOf(call: Call): string | undefined {
  const callee = calleeOf(call);
  if (/^Rake::(Java)?ExtensionTask\.new$/.test(callee)) return "compile";
  if (!TASK_MAKERS.has(callee) && !/^(multi)?task$/.test(callee)) return undefined;
  const [own] = [...call.args, ...call.options.keys(), TASK_MAKERS.get(callee)];
  const parts = [...call.within.filter(({ name }) => name === "namespace").map(({ args }) => args[0]), own];
  // Rake would take anything else for an option, a variable or a task's arguments.
  return parts.every((part) => part && /^\w[\w:./-]*$/.test(part)) ? parts.join(":") : undefined;
}

function testTaskOf(call: Call, settings: readonly Call[]): TestTask {
  const isMinitests = call.name === "create";
  const libs = isMinitests ? ["lib", "test", "."] : ["lib"];
  const usual = isMinitests ? ["test/**/test_*.rb", "test/**/*_test.rb"] : ["test/test*.rb"];
  const lists = [
    attributeIn(settings, "test_globs", usual),
    attributeIn(settings, "pattern"),
    attributeIn(settings, "test_files"),
  ];
  const globs = lists.some(Boolean) ? lists.flatMap(textsOf) : usual;
  return {
    name: call.isConditional || settings.some(({ isConditional }) => isConditional) ? undefined : taskNameOf(call),
    libs: textsOf(attributeIn(settings, "libs", libs) ?? libs),
    rubyOptions: textsOf(attributeIn(settings, "ruby_opts")).flatMap((option) => wordsOf(option)),
    prelude: textsOf(attributeIn(settings, "test_prelude")),
    loads: globMatcher(globs.map((glob) => glob.replace(/^(\.\/)+/, ""))),
  };
}

function wordsOf(options: string): string[] {
  return tokensOf(options).filter((token) => typeof token === "string");
}

function calleeOf({ receiver, name }: Call): string {
  return receiver ? `${receiver.replace(/^::/, "")}.${name}` : name;
}
