import type { Command } from "commander";
import { invoke } from "../invoke.ts";

export function addRoutesCommand(program: Command): void {
  program
    .command("routes")
    .description("HTTP endpoints and RPC methods, with their handlers and guards")
    .argument("[filter]", "words that the method, path or handler must have")
    .action(async (filter: string | undefined, _options, command: Command) => {
      const [{ routesOperation }, { routesReport }] = await Promise.all([
        import("../../features/routes/operation.ts"),
        import("../../features/routes/report.ts"),
      ]);
      await invoke(command, routesOperation, { filter }, routesReport);
    });
}
