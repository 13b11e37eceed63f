import { once } from "node:events";
import type { Command } from "commander";
import { type CommonOptions, foldersOf, inTerminal } from "../invoke.ts";
import { TARGET_HELP, wholeNumber } from "../options.ts";
import { note, print, warn } from "../output.ts";

interface UiOptions extends CommonOptions {
  readonly open: boolean;
  readonly port?: number;
  readonly embed?: boolean;
  readonly exitWithStdin?: boolean;
  readonly allowOrigin?: string[];
}

export function addUiCommand(program: Command): void {
  program
    .command("ui")
    .description("Open the repository as an interactive map in the browser")
    .argument("[target]", `start at ${TARGET_HELP}`)
    .option("--no-open", "only print the address")
    .option("--port <port>", "the port to try first (default: 4747)", wholeNumber)
    .option("--embed", "let an editor show the page in a frame")
    .option("--exit-with-stdin", "stop when stdin closes, as it does when the program that started this one ends")
    .option("--allow-origin <origin>", "also answer through a proxy at this origin; may be repeated", collect)
    .action(async (target: string | undefined, _: unknown, command: Command) => {
      const { open, port, embed, exitWithStdin, allowOrigin, json } = command.optsWithGlobals<UiOptions>();
      const [{ addressOf, startExplorer }, { root, cacheFolder }, place] = await Promise.all([
        import("../../http/explorer.ts"),
        foldersOf(command),
        target === undefined ? undefined : fromRoot(command, target),
      ]);
      const explorer = await startExplorer({ root, cacheFolder, port, embed, allowOrigins: allowOrigin });
      const stops = ["SIGINT", "SIGTERM", "SIGHUP"].map((signal) => once(process, signal));
      if (exitWithStdin) stops.push(once(process.stdin.resume(), "end"));
      const stopped = Promise.race(stops);
      const url = addressOf(explorer.url, place);
      print(json ? JSON.stringify({ url }) : url);
      if (!json) note("The explorer is running. Ctrl-C stops it.");
      if (open) await openBrowser(url);
      await stopped;
      if (exitWithStdin) process.stdin.destroy();
      await explorer.close();
    });
}

/** A wrong target is reported here rather than in the page, and a path is read from where the user stands. */
async function fromRoot(command: Command, target: string): Promise<string> {
  const { locateOperation } = await import("../../features/explorer/lookup-operations.ts");
  const { id, path, lines } = await inTerminal(command, ({ run }) => run(locateOperation, { target }));
  return lines ? `${path}:${lines.startLine}-${lines.endLine}` : id === "/" ? "./" : id;
}

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import("open");
  const advise = (): void => warn("no browser could be started; open the address above in one");
  await open(url).then((browser) => browser.once("error", advise), advise);
}

function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
