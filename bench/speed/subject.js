/**
 * The function whose callers are asked for, and the edit that a refresh is timed on.
 *
 * The edit renames one call in the body of one caller. That caller must then be gone from the answer, so a tool
 * cannot gain by missing the edit.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** One must be left after the edit, and a peer lists no more than twenty. */
const [FEWEST_CALLERS, MOST_CALLERS] = [2, 20];

const isFunction = ({ kind }) => kind === "function" || kind === "method";

/** Yields `{ name, caller, line }` for functions with a name of their own, starting from the middle of the files. */
export async function* subjectsIn(repository, files, wantedName) {
  const product = new Set(files.filter(({ role }) => role === "source").map(({ path }) => path));
  for await (const name of wantedName ? [wantedName] : namesCalledFrom(repository, [...product])) {
    const { matches } = await repository.find({ query: name });
    if (matches.filter((match) => match.name === name).length !== 1) continue;
    const [{ calls }] = (await repository.callers({ target: name })).targets;
    if (calls.length < FEWEST_CALLERS || calls.length > MOST_CALLERS) continue;
    const call = calls.find(({ node, sites }) => {
      const isAlone = sites.length === 1 && calls.filter((other) => isSame(other.node, node)).length === 1;
      if (!isAlone || !isFunction(node) || !product.has(node.path)) return false;
      return linesOf(join(repository.root, node.path))[sites[0].line - 1].split(name).length === 2;
    });
    if (call) yield { name, caller: { name: call.node.name, path: call.node.path }, line: call.sites[0].line };
  }
}

/** Returns how to undo it. The text is new in each run, so no cache has seen it. */
export function removeCall({ name, caller, line }, root, run) {
  const file = join(root, caller.path);
  const lines = linesOf(file);
  const write = (text) => writeFileSync(file, text.join("\n"), "latin1");
  write(lines.with(line - 1, lines[line - 1].split(name).join(`renamedInRun${run}`)));
  return () => write(lines);
}

export function isSame(left, right) {
  return left.name === right.name && left.path === right.path;
}

async function* namesCalledFrom(repository, paths) {
  const seen = new Set();
  for (const path of [...paths.slice(paths.length >> 1), ...paths.slice(0, paths.length >> 1)]) {
    const { targets } = await repository.callees({ target: path });
    for (const { node } of targets.flatMap(({ calls }) => calls)) {
      if (isFunction(node) && !seen.has(node.name)) yield node.name;
      seen.add(node.name);
    }
  }
}

/** Latin-1 gives back the same bytes, whatever the file's encoding. */
function linesOf(file) {
  return readFileSync(file, "latin1").split("\n");
}
