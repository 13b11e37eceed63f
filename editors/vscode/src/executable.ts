/** Starts `portolan`: the extension's own copy on the editor's Node, unless the user names another. */

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { isAbsolute, join } from "node:path";
import { text } from "node:stream/consumers";
import { workspace } from "vscode";
import { commandLineOf } from "./command-line.ts";

const SETTING = "portolan.executable";

export class Executable {
  readonly #extensionPath: string;

  constructor(extensionPath: string) {
    this.#extensionPath = extensionPath;
  }

  async start(words: readonly string[]): Promise<ChildProcessWithoutNullStreams> {
    const file = workspace.getConfiguration().get<string>(SETTING) || join(this.#extensionPath, "dist/cli.js");
    if (!isAbsolute(file)) throw new Error(`the setting ${SETTING} must be an absolute path, not ${file}`);
    const options = {
      cwd: this.#extensionPath,
      // On the desktop, the editor's Node is Electron.
      env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" },
      windowsHide: true,
    };
    try {
      const [program, ...first] = await commandLineOf(file);
      const child = spawn(program, [...first, ...words], options);
      await once(child, "spawn");
      return child;
    } catch (error) {
      throw new Error(`${file} cannot be run (${(error as NodeJS.ErrnoException).code}); check the setting ${SETTING}`);
    }
  }

  /** What a short command prints. */
  async run(words: readonly string[]): Promise<string> {
    const child = await this.start(words);
    const [output, complaint, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    if (status !== 0) throw failure(complaint, status);
    return output.trim();
  }
}

/** `complaint` is what a child wrote to stderr before it ended. */
export function failure(complaint: string, ending: number | string | null): Error {
  return new Error(complaint.trim().replace(/^error: /, "") || `the process ended (${ending})`);
}
