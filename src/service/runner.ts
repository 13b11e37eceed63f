/** Checks a request and runs its operation on one checkout. */
import { relative, sep } from "node:path";
import type * as z from "zod";
import { PortolanError } from "../base/errors.ts";
import { joinPath, ROOT } from "../base/paths.ts";
import type { RefreshOptions } from "../indexing/progress.ts";
import type { Buffers } from "../scan/buffers.ts";
import { scanWorkTree } from "../scan/work-tree.ts";
import { type Host, type Runnable, type Session, warningsOf } from "../session/operation.ts";
import { type Listeners, withSecretsMasked } from "../session/outgoing.ts";
import { type Scanner, Sessions } from "../session/sessions.ts";
import { readUserSettings } from "../session/user-settings.ts";

export interface RunControls extends Listeners {
  /** Where the user stands, on disk. The paths that they give are tried from there before the root. */
  readonly workingFolder?: string;
  readonly buffers?: Buffers;
  /** Called each time the index is up to date and about to be read. */
  onSession?(session: Session): void;
  /** What the user knows a field of the input as, for errors. */
  nameOfField?(field: string): string;
}

export class Runner {
  private readonly root: string;
  private readonly cacheFolder: string;
  private readonly sessions: Sessions;
  private readonly underWay = new Set<Promise<unknown>>();

  constructor(root: string, cacheFolder: string, scan: Scanner = () => scanWorkTree(root)) {
    this.root = root;
    this.cacheFolder = cacheFolder;
    this.sessions = new Sessions(root, cacheFolder, scan);
  }

  run<Input, Result>(
    operation: Runnable<Input, Result>,
    request: unknown,
    controls: RunControls = {},
  ): Promise<Result> {
    const start = (masking: RunControls): Promise<Result> => this.start(operation, request, masking);
    const running = withSecretsMasked(controls, start).finally(() => this.underWay.delete(running));
    this.underWay.add(running);
    return running;
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.underWay);
    await this.sessions.close();
  }

  private async start<Input, Result>(
    operation: Runnable<Input, Result>,
    request: unknown,
    controls: RunControls,
  ): Promise<Result> {
    const parsed = operation.input.safeParse(request);
    if (!parsed.success) throw new PortolanError(describeIssues(parsed.error.issues, controls));
    const input = parsed.data;
    const host = await this.hostFor(controls, {
      force: "run" in operation && operation.rebuilds?.(input),
      onDemand: !operation.readsWholeGraph,
    });
    return "run" in operation
      ? host.withSession((session) => operation.run(input, session))
      : operation.perform(input, host);
  }

  private async hostFor(controls: RunControls, refreshing: RefreshOptions): Promise<Host> {
    const { root, cacheFolder } = this;
    const { signal, onProgress, onSources, onText, onNotice, onSession, onWarnings } = controls;
    const workingFolder = joinPath(ROOT, ...relative(root, controls.workingFolder ?? root).split(sep)) ?? ROOT;
    const shared = { workingFolder, settings: await readUserSettings(), signal, onProgress };
    const withSession: Host["withSession"] = (work, ownBuffers) => {
      const buffers = new Map([...(controls.buffers ?? []), ...(ownBuffers ?? [])]);
      return this.sessions.open({ ...shared, ...refreshing, buffers }, async (session) => {
        onSession?.(session);
        onWarnings?.(await warningsOf(session));
        return work(session);
      });
    };
    return { ...shared, root, cacheFolder, onSources, onText, onNotice, withSession };
  }
}

function describeIssues(issues: readonly z.core.$ZodIssue[], { nameOfField = String }: RunControls): string {
  return issues
    .map(({ path, message }) => (path.length > 0 ? `${nameOfField(String(path[0]))}: ${message}` : message))
    .join("; ");
}
