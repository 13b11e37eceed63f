/** A model that answers at once and a service that knows no advisory, so that only Portolan's own time is measured. */
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";

const REPLY = { choices: [{ index: 0, delta: { content: "```\nok\n```" }, finish_reason: "stop" }] };

/** Listens on the loopback interface, and writes settings that lead to it. */
export async function startStandIn(settingsFolder) {
  const server = createServer(async (request, response) => {
    if (request.url === "/v1/querybatch") {
      const { queries } = await json(request);
      response.end(JSON.stringify({ results: queries.map(() => ({})) }));
    } else if (request.url === "/v1/chat/completions") {
      response.setHeader("content-type", "text/event-stream");
      response.end(`data: ${JSON.stringify(REPLY)}\n\ndata: [DONE]\n\n`);
    } else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const settings = { model: "compatible/stand-in", compatibleUrl: `${url}/v1`, osvUrl: url };
  mkdirSync(settingsFolder, { recursive: true });
  writeFileSync(join(settingsFolder, "settings.json"), JSON.stringify(settings));
  return { close: () => server.close().closeAllConnections() };
}
