import { expect, test } from "vitest";
import { termsOf, tokensOf, wordsOf } from "../../src/syntax/text/words.ts";

test.each([
  ["parseHTTPHeaders", ["parse", "http", "headers"]],
  ["MAX_RETRY_COUNT", ["max", "retry", "count"]],
  ["userIDs", ["user", "ids"]],
  ["isOpen", ["open"]],
  ["größeÄndern", ["größe", "ändern"]],
  ["获取订单", ["获取", "取订", "订单"]],
])("%s is cut into words", (token, words) => {
  expect(wordsOf(token)).toEqual(words);
});

test("spellings of one name give the same terms", () => {
  expect(termsOf("line_buffers")).toEqual(termsOf("LineBuffer"));
  expect(termsOf("parsing")).toEqual(termsOf("parsed"));
  expect(["diffed", "adding", "stopped"].map(termsOf)).toEqual(["diff", "add", "stop"].map(termsOf));
});

test("digits tell names apart", () => {
  expect(termsOf("utf8")).not.toEqual(termsOf("utf16"));
});

test("encoded data gives no terms", () => {
  expect(tokensOf("QmFzZTY0".repeat(20)).flatMap(termsOf)).toEqual([]);
});

test.each([
  ["authorize", "authorisation", "author"],
  ["customer", "customers", "custom"],
  ["generic", "generics", "generate"],
])("%s is the same word as %s, and not as %s", (word, same, other) => {
  expect(termsOf(word)).toEqual(termsOf(same));
  expect(termsOf(word)).not.toEqual(termsOf(other));
});
