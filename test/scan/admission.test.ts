import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { reasonToSkip } from "../../src/scan/admission.ts";
import { decodeText } from "../../src/scan/text.ts";

const CODE = "export function add(left, right) {\n  return left + right;\n}\n".repeat(5);
const PACKED = "function a(b,c){return b?c(b):{d:1}};";
const reasonFor = (content) => reasonToSkip(decodeText(Buffer.from(content)));

test.each([
  ["an archive", gzipSync(CODE), "binary"],
  ["a script with a payload", CODE.repeat(50) + "\0".repeat(16), "binary"],
  ["a PDF", "%PDF-1.4\n1 0 obj", "binary"],
  ["bare UTF-16", Buffer.from(CODE, "utf16le"), "UTF-16 without a byte-order mark"],
  ["a bundle", `/*! A licence\n * of two lines */\n${PACKED.repeat(200)}`, "minified"],
  ["a bundle wrapped at 500 columns", `${PACKED.repeat(13)}\n`.repeat(20), "minified"],
  ["a test of long literals", `class A {\n  void f() {\n    g("${'{\\"a\\":1},'.repeat(300)}");\n  }\n}`, undefined],
  ["packed JSON", JSON.stringify(Array(200).fill({ id: 1, name: "a" })), "minified"],
  ["a source map", '{"version":3,"sources":[],"mappings":"AAAA"}', "source map"],
  ["a pointer", "version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "Git LFS pointer"],
])("%s is skipped", (_, content, reason) => {
  expect(reasonFor(content)).toBe(reason);
});

test.each([
  ["an empty file", ""],
  ["UTF-16", Buffer.from(`\uFEFF${CODE}`, "utf16le")],
  ["Latin-1", Buffer.from(`// déjà vu à Noël\n${CODE}`, "latin1")],
  ["code with a NUL in a string", `${CODE}const separator = "\0";`],
  ["a coloured log", "\x1b[31mfailed\x1b[0m\n\f"],
  ["a short one-liner", PACKED.repeat(12)],
  ["unwrapped prose", 'A sentence (with an aside): it "goes" on, and on. '.repeat(200)],
  ["prose without spaces", "这是一个很长的段落，没有空格。".repeat(300)],
  ["code with an embedded image", `${CODE}const logo = "data:image/png;base64,${"iVBORw0K".repeat(5000)}";`],
  ["code with one packed line", CODE.repeat(10) + PACKED.repeat(40)],
])("%s is indexed", (_, content) => {
  expect(reasonFor(content)).toBeUndefined();
});
