import type { Command } from "commander";
import type { Reason } from "../../features/unused/result.ts";
import { invoke } from "../invoke.ts";

interface Options {
  readonly application?: boolean;
  readonly heldBack?: string | true;
}

export function addUnusedCommand(program: Command): void {
  program
    .command("unused")
    .description("Code that nothing uses or mentions, with the lines to delete")
    .argument("[paths...]", "judge only these files or folders")
    .option("--application", "no code outside the repository uses it, so nothing is public API")
    .option("--held-back [reasons]", "list what was held back: all of it, or for these reasons, joined by commas")
    .action(async (paths: string[], { application, heldBack }: Options, command: Command) => {
      const [{ unusedOperation }, { unusedReport }] = await Promise.all([
        import("../../features/unused/operation.ts"),
        import("../../features/unused/report.ts"),
      ]);
      // The operation checks the reasons.
      const reasons = typeof heldBack === "string" ? (heldBack.split(",") as Reason[]) : heldBack;
      await invoke(command, unusedOperation, { paths, application, heldBack: reasons }, unusedReport);
    });
}
