/** The repository as one editor sees it: its URIs, its unsaved text, and the thread that answers about both. */
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  type CancellationToken,
  type Location,
  LSPErrorCodes,
  ResponseError,
  type TextDocuments,
} from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { PortolanError } from "../base/errors.ts";
import type { RepoPath } from "../base/paths.ts";
import { sizeLimitOf } from "../scan/admission.ts";
import type { Buffers } from "../scan/buffers.ts";
import { readOptionalText } from "../scan/disk.ts";
import { realPathInRoot, spelledLike } from "../scan/links.ts";
import { type InputOf, type ResultOf, Service } from "../service/service.ts";
import type { FlowControls } from "../session/operation.ts";
import type { Place } from "../session/places.ts";
import type { OPERATIONS } from "./operations.ts";

type Operations = typeof OPERATIONS;

interface Extras extends Pick<FlowControls, "onNotice"> {
  /** A file whose text is in the input, so that it need not be linked as well. */
  readonly leavingOut?: RepoPath;
}

export class Workspace {
  readonly root: string;
  readonly cacheFolder: string;
  readonly documents: TextDocuments<TextDocument>;
  readonly service: Service<Operations>;
  /** The root as the editor spells it, perhaps through a link. Another spelling would open each file twice. */
  readonly #spelledRoot: string;

  constructor(root: string, openedFolder: string, cacheFolder: string, documents: TextDocuments<TextDocument>) {
    this.root = root;
    this.cacheFolder = cacheFolder;
    this.documents = documents;
    this.service = new Service("lsp", root, cacheFolder);
    this.#spelledRoot = spelledLike(openedFolder, root);
  }

  /** Over the unsaved text. Failures come as the protocol's errors. */
  async ask<Name extends keyof Operations>(
    name: Name,
    input: InputOf<Operations[Name]>,
    tokens: readonly CancellationToken[] = [],
    { onNotice, leavingOut }: Extras = {},
  ): Promise<ResultOf<Operations[Name]>> {
    const controller = new AbortController();
    const listeners = tokens.map((token) => token.onCancellationRequested(() => controller.abort()));
    if (tokens.some((token) => token.isCancellationRequested)) controller.abort();
    try {
      return await this.service.call(name, input, {
        onNotice,
        signal: controller.signal,
        buffers: this.#buffers(leavingOut),
      });
    } catch (error) {
      if (controller.signal.aborted) throw new ResponseError(LSPErrorCodes.RequestCancelled, "cancelled");
      throw error instanceof PortolanError ? new ResponseError(LSPErrorCodes.RequestFailed, error.message) : error;
    } finally {
      for (const listener of listeners) listener.dispose();
    }
  }

  /** Nothing for a document that is no file of the repository. */
  pathOf(uri: string): RepoPath | undefined {
    const file = fileOf(uri);
    return (file && realPathInRoot(this.root, file)) || undefined;
  }

  uriOf(path: string): string {
    return pathToFileURL(join(this.#spelledRoot, path)).href;
  }

  locationOf({ path, range }: Place): Location {
    return { uri: this.uriOf(path), range };
  }

  /** Only what differs from the disk: to look at an ignored file must not bring it into the graph. */
  #buffers(leavingOut: RepoPath | undefined): Buffers {
    const buffers = new Map<RepoPath, string>();
    for (const document of this.documents.all()) {
      const [path, text] = [this.pathOf(document.uri), document.getText()];
      if (path === undefined || path === leavingOut || Buffer.byteLength(text) > sizeLimitOf(path)) continue;
      if (text.replace(/\r\n?/g, "\n") !== readOptionalText(join(this.root, path))) buffers.set(path, text);
    }
    return buffers;
  }
}

export function fileOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}
