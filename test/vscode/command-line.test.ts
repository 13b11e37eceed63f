import { spawnSync } from "node:child_process";
import { join } from "node:path";
import writeShims from "cmd-shim";
import { expect, test } from "vitest";
import { commandLineOf } from "../../editors/vscode/src/command-line.ts";
import { folder } from "../scan/folder.ts";

test.each(["portolan.cmd", "portolan.ps1"])("npm's %s is started without a shell", async (shim) => {
  const script = "R&D (100%)/node_modules/portolan/dist/cli.js";
  const root = folder({ [script]: "#!/usr/bin/env node\nconsole.log(JSON.stringify(process.argv.slice(2)));" });
  await writeShims(join(root, script), join(root, "R&D (100%)/portolan"));
  const [program, ...first] = await commandLineOf(join(root, "R&D (100%)", shim));
  const words = ["-C", 'C:\\a & echo "b" %PATH% ^'];
  expect(program).toBe(process.execPath);
  expect(JSON.parse(spawnSync(program, [...first, ...words]).stdout)).toEqual(words);
});

test("any other batch file is refused", async () => {
  const root = folder({ "own.cmd": "@echo off\r\nportolan %*" });
  await expect(commandLineOf(join(root, "own.cmd"))).rejects.toMatchObject({ code: "ENOTASHIM" });
});
