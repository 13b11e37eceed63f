/**
 * Decides who may talk to the server, and what its pages may do.
 *
 * Invariant: nothing is answered unless the request names this machine, comes from our own page and carries the token.
 */
import { timingSafeEqual } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { PortolanError } from "../base/errors.ts";

export interface Access {
  readonly token: string;
  /** Whether an editor may show the page in a frame. */
  readonly embed: boolean;
  /** Where a proxy serves the page, or a frame's ancestors come from. */
  readonly origins: readonly URL[];
}

const LOOPBACK = new Set(["127.0.0.1", "localhost", "[::1]"]);
/** A webview lies in frames of these origins: VS Code's own, or, in code-server, the one that proxies us. */
const EDITOR_FRAMES = ["'self'", "vscode-webview:", "vscode-file:", "https://*.vscode-cdn.net"];

export function parseOrigin(text: string): URL {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && /^[\w.:[\]-]+$/.test(url.host)) return new URL(url.origin);
  throw new PortolanError(`"${text}" is not an origin such as https://code.example.com`);
}

/** The port of `Host` is not checked, since a tunnel may change it. A rebound name is what must be refused. */
export function guard({ token, origins }: Access): MiddlewareHandler {
  return async (context, next) => {
    const host = URL.parse(`http://${context.req.header("host")}`);
    if (!host || !(LOOPBACK.has(host.hostname) || origins.some(({ hostname }) => hostname === host.hostname))) {
      return context.text("This server answers only to localhost.", 403);
    }
    const origin = context.req.header("origin");
    if (origin !== undefined && origin !== host.origin && !origins.some((each) => each.origin === origin)) {
      return context.text("This server answers only to its own page.", 403);
    }
    if (!isSame(context.req.path.split("/")[1] ?? "", token)) {
      return context.text("This address lacks the token. Open the one that `portolan ui` printed.", 401);
    }
    return next();
  };
}

export function policy({ embed, origins }: Access): MiddlewareHandler {
  const own = ["'self'"];
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'none'"],
      scriptSrc: own,
      styleSrc: own,
      imgSrc: own,
      fontSrc: own,
      connectSrc: own,
      workerSrc: own,
      baseUri: ["'none'"],
      formAction: ["'none'"],
      frameAncestors: embed ? [...EDITOR_FRAMES, ...origins.map(({ origin }) => origin)] : ["'none'"],
    },
    // With no referrer at all, browsers may send our own requests with an `Origin` of `null`.
    referrerPolicy: "same-origin",
    xFrameOptions: embed ? false : "DENY",
    crossOriginResourcePolicy: embed ? "cross-origin" : "same-origin",
    strictTransportSecurity: false,
  });
}

function isSame(given: string, token: string): boolean {
  const [left, right] = [Buffer.from(given), Buffer.from(token)];
  return left.length === right.length && timingSafeEqual(left, right);
}
