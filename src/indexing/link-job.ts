/** The linker's work on one file. The same code runs in a worker or in the main thread. */
import type { RepoPath } from "../base/paths.ts";
import type { Linker } from "../link/index.ts";
import { addDeclaredRows, addLinkedRows, type LinkRows } from "../store/link-rows.ts";

export interface LinkJob {
  readonly id: number;
  readonly path: RepoPath;
  readonly content: string | null;
  readonly makesSymbols: boolean;
  readonly makesEdges: boolean;
}

export function runLinkJob(linker: Linker, { id, path, makesSymbols, makesEdges }: LinkJob, rows: LinkRows): void {
  if (makesSymbols) addDeclaredRows(rows, id, linker.declare(path));
  if (makesEdges) addLinkedRows(rows, id, linker.link(path));
}
