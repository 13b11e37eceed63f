/** Small Ruby projects whose tests say when they run. */
import { expect } from "vitest";
import { ANSWER, checkPasted } from "./paste.ts";

export const SHOP = `module Shop\n  def self.answer = ${ANSWER}\nend\n`;

/** With no source, so that Bundler takes the gems that are installed. */
export const gemfile = (...names) => names.map((name) => `gem "${name}"\n`).join("");
export const noted = (name) => `File.write(ENV["RAN"], '${name}' + "\\n", mode: "a")`;

export const asSpec = (name) =>
  `require "shop"\nRSpec.describe("it") { it("is") { ${noted(name)}; expect(Shop.answer).to eq(42) } }\n`;
export const asCase = (base, head) => (name, index) =>
  `${head}\nclass It${index}Test < ${base}\n  def test_it\n    ${noted(name)}\n    assert_equal 42, Shop.answer\n  end\nend\n`;

/** Each folder gets a test that uses `lib/shop.rb`, and those alone must run. */
export function checkFolders(folders, files, pathOf, declare, options) {
  const tests = folders.map((name, index) => [pathOf(name), declare(name, index)]);
  const { script, ran } = checkPasted(
    { "lib/shop.rb": SHOP, ...files, ...Object.fromEntries(tests) },
    "lib/shop.rb",
    options,
  );
  expect(ran, script).toEqual(folders.toSorted());
  return script;
}
