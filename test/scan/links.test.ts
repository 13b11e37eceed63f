import { symlinkSync } from "node:fs";
import { join, win32 } from "node:path";
import { expect, test } from "vitest";
import { pathsInRoot } from "../../src/scan/links.ts";
import { project } from "../support/portolan.ts";
import { folder } from "./folder.ts";

test("on Windows, case and the kind of slash make no difference, and another drive or server is outside", () => {
  const asked = [];
  const realPathOf = (file) => asked.push(file) && file.replace(/^S:/i, "C:\\Work");
  const pathsOf = (file) => pathsInRoot("C:\\Work\\app", file, { path: win32, realPathOf });
  for (const file of ["c:\\work\\APP\\src\\A.ts", "c:/Work/app/src/A.ts", "s:\\app\\src\\A.ts"])
    expect(pathsOf(file), file).toEqual(["src/A.ts"]);
  expect(pathsOf("c:\\Work\\app\\")).toEqual([""]);
  for (const file of ["D:\\Work\\app\\a.ts", "C:\\Work\\app2\\a.ts", "\\\\server\\share\\a.ts", "//server/share/a.ts"])
    expect(pathsOf(file), file).toEqual([]);
  expect(asked.join()).not.toContain("server");
});

test("a path may lead into the repository through a link, even to a file that is gone", async () => {
  const { root, open, runWith } = project({ "src/a.js": "export function a() {}", "b.js": 'import "./src/a.js";' });
  const link = join(folder(), "link");
  symlinkSync(root, link, "junction");
  const repository = await open();
  for (const target of ["src/a.js", "src/a.js:1", "src/a.js#a"])
    expect((await repository.show({ target: join(link, target) })).nodes[0].path).toBe("src/a.js");
  expect((await repository.dependents({ target: join(link, "src") })).nodes).toHaveLength(1);
  await expect(repository.show({ target: join(link, "../b.js") })).rejects.toThrow("nothing in the index");

  const input = [join(link, "b.js"), join(link, "gone/c.js")].join("\n");
  const { stdout, stderr } = runWith({ input }, "batches", "--changed-files", "-");
  expect(JSON.parse(stdout).batches.flatMap(({ files }) => files.map(({ path }) => path))).toEqual(["b.js"]);
  expect(stderr).toContain(" gone/c.js is listed as changed");
  const words = ["complete", `${join(link, "new/d.js")}:1`, "--stdin", "--prompt-only"];
  expect(runWith({ input: "a(" }, ...words)).toMatchObject({ status: 0 });
});
