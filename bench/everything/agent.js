import { connect } from "../mcp-client.js";

export const agent = {
  async start({ tool, place }) {
    const { client, call, close } = await connect({ ...tool, serve: ["mcp", "-C", "."] }, place);
    const [{ tools }, { resources }] = [await client.listTools(), await client.listResources()];
    return {
      offered: [...tools, ...resources].map(({ name }) => name),
      send: async (name, args) =>
        args.uri ? (await client.readResource(args)).contents[0].text : (await call([name, args])).text,
      close,
    };
  },
  requests: ({ hub, caller, file, type, since, question }) => ({
    find: { name: hub.name },
    "find, by text": { text: hub.name },
    "find, by a regular expression": { regex: "\\w+Error\\b" },
    context: { question },
    show: { targets: [(type ?? hub).id] },
    "show, with callees": { targets: [caller.id], calleeCode: true },
    "trace, to": { to: hub.id },
    "trace, to a file": { to: file.id },
    "trace, from": { from: caller.id },
    "trace, between": { from: caller.id, to: hub.id },
    routes: {},
    impact: { targets: [file.id] },
    "impact, since": since && { since },
    overview: {},
    "overview, of the build": { build: "*" },
    clones: {},
    vulns: { lookUp: true },
    rig: { uri: "portolan://rig" },
  }),
};
