import { expect, test } from "vitest";
import { project } from "../../support/portolan.ts";

test("binary files are counted, and other skipped files are named", () => {
  const { text, json } = project({ "a.png": "\0\0", "b.png": "x".repeat(2e6), "c.woff": "\0\0", ".env": "A=1" });
  expect(text("status")).toContain(`Skipped (4):
  .env     environment file, which may hold secrets
  3 files  binary: 2 .png, 1 .woff; --json lists them
`);
  expect(json("status").skipped).toHaveLength(4);
});
