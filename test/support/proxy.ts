/** An HTTP proxy on the loopback interface. Whatever host is asked for, it connects to the test's own server. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { TLSSocket } from "node:tls";
import { onTestFinished } from "vitest";
import { folder } from "../scan/folder.ts";

/** A name that is reserved never to resolve, so that only the proxy leads to it. */
export const HOST = "behind-proxy.invalid";

/**
 * `credentials` is the `user:password` that it demands. `fault` is a status to answer with, or "hang up".
 * In a tunnel it speaks TLS as `HOST`, with the `certificate` that it returns the path of.
 */
export async function proxyTo(serverUrl, { credentials, fault } = {}) {
  const { port } = new URL(serverUrl);
  const requests = [];
  const sockets = [];
  const [key, certificate] = ["key.pem", "certificate.pem"].map((name) => join(folder(), name));
  const subject = ["-subj", `/CN=${HOST}`, "-addext", `subjectAltName=DNS:${HOST}`];
  const curve = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"];
  execFileSync("openssl", ["req", "-x509", "-nodes", ...curve, ...subject, "-keyout", key, "-out", certificate], {
    stdio: "pipe",
  });
  const refusalOf = ({ method, url, headers }) => {
    requests.push(`${method} ${url}`);
    const isKnown = !credentials || headers["proxy-authorization"] === `Basic ${btoa(credentials)}`;
    return isKnown ? fault : 407;
  };

  const proxy = createServer((incoming, response) => {
    const refusal = refusalOf(incoming);
    if (refusal === "hang up") return incoming.socket.destroy();
    if (refusal) return response.writeHead(refusal).end(`Not for ${credentials}: ${incoming.rawHeaders}`);
    const { "proxy-authorization": _, ...headers } = incoming.headers;
    const onward = { host: "127.0.0.1", port, path: new URL(incoming.url).pathname, method: incoming.method, headers };
    incoming.pipe(request(onward, (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers))));
  });
  proxy.on("connect", (incoming, socket) => {
    const refusal = refusalOf(incoming);
    if (refusal) return socket.end(refusal === "hang up" ? "" : `HTTP/1.1 ${refusal} No\r\n\r\n`);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    const secure = new TLSSocket(socket, { isServer: true, key: readFileSync(key), cert: readFileSync(certificate) });
    const onward = connect(port, "127.0.0.1");
    for (const each of [secure, onward]) sockets.push(each.on("error", () => each.destroy()));
    secure.pipe(onward).pipe(secure);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    proxy.close().closeAllConnections();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(close);
  return { address: `127.0.0.1:${proxy.address().port}`, certificate, requests, close };
}
