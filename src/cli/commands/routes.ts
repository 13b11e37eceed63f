import type { Command } from "commander";
import { invoke } from "../invoke.ts";

export function addRoutesCommand(program: Command): void {
  program
    .command("routes")
    .description("HTTP endpoints and RPC methods, with their handlers and guards")
    .argument("[filter...]", "a method, or parts of the path, handler, guards or file")
    .action(async (words: string[], _options, command: Command) => {
      const [{ routesOperation }, { routesReport }] = await Promise.all([
        import("../../features/routes/operation.ts"),
        import("../../features/routes/report.ts"),
      ]);
      await invoke(command, routesOperation, { filter: words.join(" ") }, routesReport);
    });
}
