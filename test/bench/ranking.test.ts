import { expect, test } from "vitest";
import { git, repository, write } from "../scan/folder.ts";
import { bench } from "./script.ts";

const TOPICS = ["invoice", "parcel", "weather", "ticket", "garden", "engine", "violin"];
const source = (topic, value = 0) => ({ [`src/${topic}.py`]: `def ${topic}_total():\n    return ${value}\n` });

test("later commits are asked of an earlier copy, and only those that modify a few source files count", () => {
  const root = repository(Object.assign({ "tests/test_a.py": "" }, ...TOPICS.map((topic) => source(topic))));
  const commit = (message, ...files) => {
    git(write(root, Object.assign({}, ...files)), "add", "--all");
    git(root, "commit", "-m", message);
  };
  commit("Round the invoice", source("invoice", 1), { "tests/test_a.py": "pass" });
  commit("Weigh the parcel", source("parcel", 1), source("violin", 1));
  commit("Oops, once more\n\nReviewed-by: garden", source("garden", 1));
  commit("Add the harbour", source("harbour"), source("ticket", 1));
  commit("Deepen the harbour", source("harbour", 1));
  commit("Test the engine", { "tests/test_a.py": "engine" });
  commit("Fix a typo in the weather", source("weather", 1));
  commit("Change them all", ...TOPICS.map((topic) => source(topic, 2)));
  write(root, source("weather", "unsaved"));
  const state = () => String(git(root, "status", "--short", "--branch"));
  const before = state();

  const { stdout } = bench("ranking", root);
  expect(stdout).toContain("| Of 3 commits |\n| --- | --- | --- |\n| portolan | 33.3% | 1 |\n| BM25 | 33.3% | 1 |");
  expect(stdout).toContain('"Weigh the parcel" -> src/parcel.py, src/violin.py');
  expect(stdout).toContain('"Oops, once more" -> src/garden.py');
  expect(state()).toBe(before);
});

test("a history with nothing to ask gives an error, not a figure", () => {
  const { status, stderr } = bench("ranking", repository(source("invoice")));
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("no later commit") });
});
