/** The routes. All lie under the token, so the page's relative addresses carry it and no cookie is needed. */
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { stream } from "hono/streaming";
import { getMimeType } from "hono/utils/mime";
import type { Service } from "../service/service.ts";
import { type Access, guard, policy } from "./guard.ts";
import type { CallMessage, WatchMessage } from "./messages.ts";
import type { Operations } from "./operations.ts";

const MAX_BODY_BYTES = 4 * 2 ** 20;

export function createApp(service: Service<Operations>, access: Access): Hono {
  const assets = readAssets();
  const serveAsset = (context: Context, name: string): Response => {
    const bytes = assets.get(name);
    if (!bytes) return context.text("There is no such page.", 404);
    return context.body(bytes, 200, { "Content-Type": getMimeType(name) ?? "application/octet-stream" });
  };
  const tooLarge = (context: Context): Response => context.text("The request is larger than 4 MB.", 413);

  return new Hono()
    .use(policy(access), guard(access))
    .get("/:token", (context) => context.redirect(`${access.token}/`))
    .get("/:token/", (context) => serveAsset(context, "index.html"))
    .get("/:token/:name", (context) => serveAsset(context, context.req.param("name")))
    .get("/:token/api/changes", (context) =>
      streamLines<WatchMessage>(context, async (send, signal) => {
        const stops = (["changed", "touched"] as const).map((kind) => service.onChange(() => send({ kind }), kind));
        send({ kind: "watching" });
        await new Promise((resolve) => signal.addEventListener("abort", resolve));
        for (const stop of stops) stop();
      }),
    )
    .post("/:token/api/:name", bodyLimit({ maxSize: MAX_BODY_BYTES, onError: tooLarge }), async (context) => {
      const input: unknown = await context.req.json().catch(() => undefined);
      if (input === undefined) return context.text("The request is not JSON.", 400);
      return streamLines<CallMessage>(context, async (send, signal) => {
        try {
          // The service checks both the name and the input.
          const result = await service.call(context.req.param("name") as keyof Operations, input as never, {
            signal,
            onProgress: (progress) => send({ kind: "progress", progress }),
            onSources: (sources) => send({ kind: "sources", sources }),
            onText: (text) => send({ kind: "text", text }),
            onNotice: (text) => send({ kind: "notice", text }),
          });
          send({ kind: "result", result });
        } catch (error) {
          send({ kind: "failure", message: error instanceof Error ? error.message : String(error) });
        }
      });
    });
}

/** `signal` is aborted when the page stops listening. */
function streamLines<Message>(
  context: Context,
  work: (send: (message: Message) => void, signal: AbortSignal) => Promise<void>,
): Response {
  context.header("Content-Type", "application/x-ndjson");
  context.header("Cache-Control", "no-store");
  return stream(context, async (output) => {
    const listening = new AbortController();
    output.onAbort(() => listening.abort());
    await work((message) => void output.writeln(JSON.stringify(message)), listening.signal);
  });
}

/** They are held by name, so no address is ever turned into a path on the disk. */
function readAssets(): Map<string, Uint8Array<ArrayBuffer>> {
  const folder = dirname(createRequire(import.meta.url).resolve("#web/index.html"));
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}
