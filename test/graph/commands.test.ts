import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { formatCommand } from "../../src/graph/commands.ts";
import { folder } from "../scan/folder.ts";
import { testWithTool } from "../support/tools.ts";

test("only the words that need it are quoted", () => {
  const command = { folder: "my app", words: ["mvn", "-pl", ":core", "-Dtest=a.B", "it's"] };
  expect(formatCommand(command, { shell: "posix" })).toBe("(cd './my app' && mvn -pl :core -Dtest=a.B 'it'\\''s')");
  expect(formatCommand(command, { shell: "powershell" })).toBe(
    "pwsh -NoProfile -Command { Set-Location -LiteralPath 'my app' && mvn -pl ':core' '-Dtest=a.B' 'it''s' }",
  );
  expect(formatCommand({ folder: "", words: ["A=b", "c"] }, { shell: "posix" })).toBe("'A=b' c");
  expect(formatCommand({ folder: "", words: ["./my tool"] }, { shell: "powershell" })).toBe("& './my tool'");
});

testWithTool("sh", "a real shell reads back the same words, in the same folder", () => {
  const words = ["", "a b", "$HOME", "`pwd`", "*", "~", "it's", '"', "\\", "a;b", "#", "{a,b}", "é", "two\nlines"];
  const root = folder({ "-odd name/here": "" });
  const run = (all) =>
    execFileSync("sh", ["-c", formatCommand({ folder: "-odd name", words: all }, { shell: "posix" })], {
      cwd: root,
      encoding: "utf8",
    });
  expect(run(["printf", "%s|", ...words])).toBe(`${words.join("|")}|`);
  expect(run(["ls"])).toBe("here\n");
});
