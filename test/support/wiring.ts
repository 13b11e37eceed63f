/** The routes and wiring edges of a small project, as lines that a test can list in full. */
import { chart } from "./chart.ts";

/** An id without its file, for a symbol. */
const short = (id) => id.slice(id.indexOf("#") + 1);

export async function wiring(fixture) {
  const charted = await chart(fixture);
  const { graph } = charted;
  const lineOf = ({ node, guards }) => {
    const handlers = graph.edgesFrom(node.id, ["handles"]).map(({ to }) => ` -> ${short(to)}`);
    return node.name + handlers.join("") + (guards.length > 0 ? ` [${guards.map(({ name }) => name).join(", ")}]` : "");
  };
  return {
    ...charted,
    /** Such as `GET /items/{id} -> Items.show [auth]`. */
    routes: graph.routes().map(lineOf).sort(),
    wired: (kind) =>
      charted
        .edges(kind)
        .map((edge) => edge.split(" -> ").map(short).join(" -> "))
        .sort(),
    unmatched: graph.unmatchedRequests().map(({ from, name }) => `${short(from)} -> ${name}`),
    gaps: graph.wiringGaps().map(({ path, line, message }) => `${path}:${line} ${message}`),
  };
}
