/** What to ask about. Each is the costly case of its kind, and is absent where the repository has none. */
import { spawnSync } from "node:child_process";

const FUNCTIONS = ["function", "method"];
const COMMITS_BACK = 10;
/** `explain` refuses a function that is longer than its budget. */
const MOST_LINES_EXPLAINED = 60;

export async function subjectsOf(repository) {
  const { nodes, edges } = await repository.export();
  const sources = new Set(nodes.filter(({ role, language }) => role === "source" && language).map(({ path }) => path));
  const busiest = (kinds, end, edgeKinds, fits = () => true) => {
    const counts = new Map();
    for (const edge of edges)
      if (edgeKinds.includes(edge.kind)) counts.set(edge[end], (counts.get(edge[end]) ?? 0) + 1);
    const countOf = ({ id }) => counts.get(id) ?? 0;
    return nodes
      .filter((node) => kinds.includes(node.kind) && sources.has(node.path) && fits(node))
      .sort((left, right) => countOf(right) - countOf(left))[0];
  };
  const hub = busiest(FUNCTIONS, "to", ["calls"]);
  const caller = busiest(FUNCTIONS, "from", ["calls"], ({ line, endLine }) => endLine - line < MOST_LINES_EXPLAINED);
  if (!hub || !caller) throw new Error("the folder holds no function to ask about");
  const git = (...args) => spawnSync("git", args, { cwd: repository.root, encoding: "utf8" }).stdout.trim();
  const since = git("rev-list", "--first-parent", `--max-count=${COMMITS_BACK + 1}`, "HEAD")
    .split("\n")
    .at(-1);
  const modified = since ? git("diff", "--name-only", "--relative", "--diff-filter=M", "-z", since).split("\0") : [];
  return {
    /** The function with the most callers, and that with the most callees. */
    hub,
    caller,
    file: busiest(["file"], "to", ["imports"]),
    type: busiest(["class", "interface"], "to", ["extends", "implements"]),
    route: nodes.find(({ kind }) => kind === "route"),
    clone: (await repository.clones()).groups[0],
    component: (await repository.build.list()).nodes[0],
    since: since || undefined,
    changed: modified.find((path) => sources.has(path)),
    question: "how are errors handled and reported?",
  };
}
