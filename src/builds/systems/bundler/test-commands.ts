/** How RSpec, Minitest, test-unit, Rails and Cucumber are told to run one file. */

import { posix } from "node:path";
import { groupBy, unique } from "../../../base/collections.ts";
import { baseName, pathFrom, pathIn, type RepoPath, relativePath } from "../../../base/paths.ts";
import type { Command, TestSelector } from "../../../graph/build-map.ts";
import { globMatcher } from "../../manifests/globs.ts";
import type { Project } from "../../manifests/project.ts";
import { tokensOf } from "../../manifests/shell-words.ts";
import { asArgument } from "../../map/file-tests.ts";
import type { Framework } from "./frameworks.ts";
import type { RubyProject } from "./projects.ts";
import { excludedTagsOf } from "./rspec-tags.ts";

const AUTORUN: Readonly<Partial<Record<Framework, string>>> = {
  minitest: 'require "minitest/autorun"',
  "test-unit": 'require "test/unit"',
};
/** `ruby a.rb b.rb` would run only the first. */
const LOAD_ARGUMENTS = 'require "./#{ARGV.shift}" until ARGV.empty?';
/** What gives a gem's tests a way to start without the project around it. */
const OWN_SET_UP = [".rspec", "Rakefile", "spec/spec_helper.rb", "spec/rails_helper.rb", "test/test_helper.rb"];
/** Rails takes a path for a glob, and passes over one that starts otherwise. */
const PLAIN_PATH = /^\w+\/[^*?[\]{}\\:]+$/;

export function selectorOf(project: Project, owner: RubyProject, framework: Framework, path: RepoPath): TestSelector {
  const home = homeOf(project, owner);
  const item = asArgument(home.folder, path);
  if (framework === "cucumber") {
    const command = testCommand(owner, "cucumber");
    return { command, item: asArgument(owner.folder, path), whole: command };
  }
  if (framework === "rspec") {
    const command = testCommand(home, "rspec");
    const whole = project.cached(rspecMatcher, home.folder)(item) ? command : undefined;
    const preparation = excludedTagsOf(project, home.folder, path).map((tag) => ({
      command: bundled(home, "rspec", "--tag", tag),
      item,
    }));
    return { command, item, whole, ...(preparation.length > 0 && { preparation }) };
  }
  return (framework === "minitest" && byRails(project, home, item)) || byRuby(home, framework, path);
}

/** Runs a gem's program in the project's folder, with the gems of its bundle if it has one. */
export function bundled({ folder, gemfile, host }: RubyProject, ...words: string[]): Command {
  return { folder, words: gemfile || host ? ["bundle", "exec", ...words] : words };
}

export function compileCommand(found: RubyProject): Command | undefined {
  const compiles = found.rakefile.tasks.some(({ name }) => name === "compile");
  const isNative = found.gemspecs.some(({ extensions }) => extensions.length > 0);
  return compiles && isNative ? bundled(found, "rake", "compile") : undefined;
}

/** For files that no task loads: the same command, over all that are named like them. */
export function byPattern(selectors: readonly TestSelector[]): Command[] {
  const alike = groupBy(selectors, ({ command }) => JSON.stringify(command));
  return [...alike.values()].flatMap((group) =>
    group.slice(0, 1).map(({ command }) => {
      const globs = unique(group.map(({ item = "" }) => globAround(item)));
      const script = command.words.at(-1) ?? "";
      if (!script.endsWith(LOAD_ARGUMENTS))
        return { ...command, words: [...command.words, ...unique(group.map(({ item = "" }) => suiteAround(item)))] };
      const loading = script.replace(LOAD_ARGUMENTS, 'Dir[*ARGV.slice!(0..)].each { |file| require "./#{file}" }');
      return { ...command, words: [...command.words.slice(0, -1), loading, ...globs] };
    }),
  );
}

/** An engine or a gem within an application often has only specs, which load the application's helper. */
function homeOf(project: Project, owner: RubyProject): RubyProject {
  const hasSetUp = ({ folder }: RubyProject): boolean =>
    OWN_SET_UP.some((name) => project.hasFile(pathIn(folder, name)));
  return owner.host && !hasSetUp(owner) && hasSetUp(owner.host) ? owner.host : owner;
}

function testCommand(home: RubyProject, ...words: string[]): Command {
  const compile = compileCommand(home);
  return { ...bundled(home, ...words), ...(compile && { before: [compile.words] }) };
}

function byRails(project: Project, { folder }: RubyProject, item: string): TestSelector | undefined {
  if (
    !PLAIN_PATH.test(item) ||
    !/rails\/(engine\/)?commands|APP_PATH/.test(project.text(pathIn(folder, "bin/rails")) ?? "")
  )
    return undefined;
  const rails = (task: string): Command => ({ folder, words: ["bin/rails", task] });
  const task = item.startsWith("test/system/") ? "test:system" : "test";
  return { command: rails("test"), item, whole: /^test\/.*_test\.rb$/.test(item) ? rails(task) : undefined };
}

/** Rake's own way to choose files, `TEST=`, takes one glob, and passes when that matches nothing. */
function byRuby(home: RubyProject, framework: Framework, path: RepoPath): TestSelector {
  const local = relativePath(home.folder, path);
  const [task] = home.rakefile.testTasks.filter(({ loads }) => loads(local));
  const testFolder = /^(.*?\/)??(test|spec)s?(?=\/)/.exec(local)?.[0] ?? [];
  const required = home.gemspecs.flatMap(({ requirePaths }) => requirePaths.map((each) => pathFrom(home.folder, each)));
  const libs = unique([...(task?.libs ?? ["lib"]), ...required, testFolder].flat().map((lib) => `-I${lib || "."}`));
  const script = [...(task?.prelude ?? []), AUTORUN[framework] ?? [], LOAD_ARGUMENTS].flat().join("; ");
  return {
    command: testCommand(home, "ruby", ...libs, ...(task?.rubyOptions ?? []), "-e", script),
    item: asArgument(home.folder, path),
    whole: task?.name === undefined ? undefined : testCommand(home, "rake", task.name),
  };
}

/** Tests paths for being what `rspec` runs when it is given none. */
function rspecMatcher(project: Project, folder: RepoPath): (path: string) => boolean {
  const options = (project.text(pathIn(folder, ".rspec")) ?? "").split("\n").flatMap(tokensOf);
  const words = options.map((token) => (typeof token === "string" ? token : "pattern" in token ? token.pattern : ""));
  if (words.some((word) => /^(-P|--(exclude-)?pattern)/.test(word))) return () => false;
  const top = /--default[-_]path[ =](\S+)/.exec(words.join(" "))?.[1] ?? "spec";
  return globMatcher([posix.join(top, "**/*_spec.rb")]);
}

function suiteAround(item: string): string {
  return (item.endsWith("_spec.rb") && /^(.*?\/)??spec(?=\/)/.exec(item)?.[0]) || item;
}

function globAround(item: string): string {
  const [, prefix, suffix] = /^(?:(test_|spec_|tc_).*|.*(_test\.rb|_spec\.rb))$/.exec(baseName(item)) ?? [];
  const top = /^\w+\//.exec(item)?.[0];
  if (top && (prefix || suffix)) return `${top}**/${prefix ? `${prefix}*.rb` : `*${suffix}`}`;
  return item.replace(/[*?[\]{}\\]/g, "\\$&");
}
