import { once } from "node:events";
import { startServer } from "../place.js";

const VIEWS = ["files", "types", "build", "routes"];

export const explorer = {
  async start({ tool, place, tables }) {
    const server = startServer(
      tool,
      ["ui", "-C", ".", "--no-open", "--json", "--port", "0", "--exit-with-stdin"],
      place,
    );
    const { url } = JSON.parse(await once(server.stdout, "data"));
    const post = async (name, input) => {
      const response = await fetch(`${url}api/${name}`, { method: "POST", body: JSON.stringify(input) });
      const { kind, result, message } = JSON.parse((await response.text()).trim().split("\n").at(-1));
      if (kind !== "result") throw new Error(message);
      return result;
    };
    return {
      offered: tables.explorerRequests,
      send: async (name, input) => JSON.stringify((await post(name, input)) ?? null),
      close: () => Promise.all([once(server, "exit"), server.stdin.end()]),
    };
  },
  requests({ hub, caller, file, route, clone, since, changed, question }) {
    const view = "files";
    const around = { view, focus: hub.id, mode: "callers", depth: 2 };
    return {
      about: {},
      ...Object.fromEntries(VIEWS.map((each) => [`map, ${each}`, { view: each }])),
      "map, all open": { view, all: true },
      "map, around a function": around,
      proof: { map: { view, reveal: [caller.path, file.id] }, from: caller.path, to: file.id },
      search: { view, tests: false, query: hub.name },
      locate: { target: hub.id },
      details: { view, tests: false, id: hub.id },
      "details, of a file": { view, tests: false, id: file.id },
      source: { path: caller.path },
      links: { path: caller.path, all: true },
      definitions: { ids: [hub.id, caller.id] },
      uses: { id: hub.id },
      versions: { paths: [hub.path, caller.path, file.path] },
      follow: { path: caller.path, version: "unknown", lines: { startLine: caller.line, endLine: caller.line } },
      text: { text: hub.name },
      routes: {},
      flow: route && { id: route.id, depth: 3 },
      programCalls: {},
      explain: { target: caller.id },
      explainPrompt: { target: caller.id },
      ask: { question },
      askPrompt: { question },
      clones: {},
      showClone: clone && { id: clone.id, members: clone.members.slice(0, 2).map(({ node }) => node) },
      vulns: {},
      knownAdvisories: {},
      warnings: { view: "build" },
      impact: { targets: [file.id] },
      diff: changed && { since, id: changed },
    };
  },
};
