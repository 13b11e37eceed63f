/**
 * Starts the explorer's server.
 *
 * ```ts
 * const explorer = await startExplorer({ root, cacheFolder });
 * console.log(addressOf(explorer.url, "Shop.order"));
 * await explorer.close();
 * ```
 */
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { PortolanError } from "../base/errors.ts";
import { Service } from "../service/service.ts";
import { createApp } from "./app.ts";
import { parseOrigin } from "./guard.ts";
import type { Operations } from "./operations.ts";

export interface ExplorerOptions {
  readonly root: string;
  readonly cacheFolder: string;
  /** If it is taken, or 0, the system picks one. */
  readonly port?: number;
  /** Let an editor show the page in a frame. */
  readonly embed?: boolean;
  /** Origins other than loopback through which a proxy serves the page, such as `https://code.example.com`. */
  readonly allowOrigins?: readonly string[];
}

export interface Explorer {
  /** It holds the token, and ends in a slash. */
  readonly url: string;
  close(): Promise<void>;
}

const DEFAULT_PORT = 4747;
const MAX_PORT = 65_535;
const LOOPBACK = "127.0.0.1";

export async function startExplorer(options: ExplorerOptions): Promise<Explorer> {
  const { root, cacheFolder, port = DEFAULT_PORT, embed = false, allowOrigins = [] } = options;
  if (!Number.isInteger(port) || port < 0 || port > MAX_PORT) {
    throw new PortolanError(`port: must be a whole number from 0 to ${MAX_PORT}`);
  }
  const access = { token: randomBytes(16).toString("hex"), embed, origins: allowOrigins.map(parseOrigin) };
  const service = new Service<Operations>("http", root, cacheFolder);
  const server = createServer(getRequestListener(createApp(service, access).fetch, { overrideGlobalObjects: false }));
  await listen(server, port).catch(() => listen(server, 0));
  // The first screen is worked out while the browser starts. The page meets any failure again, and shows it.
  service.call("map", { view: "files" }).catch(() => {});
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${access.token}/`,
    async close() {
      server.close();
      server.closeAllConnections();
      await service.close();
    },
  };
}

/** The address at which the page opens on a target, such as `Shop.order` or `src/shop.ts:12`. */
export function addressOf(url: string, target?: string): string {
  return target === undefined ? url : `${url}#${new URLSearchParams({ target })}`;
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, LOOPBACK), "listening");
}
