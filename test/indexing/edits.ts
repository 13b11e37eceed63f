/** Random edits of a project, which is a map from paths to texts. */
import fc from "fast-check";

const WORDS = ["Cargo", "Ship", "Crane", "Machine", "lift", "weigh", "crane", "port", "quay", "Lift", "api", "kit"];

/** Each takes the files, one of their paths, and two numbers to make its choices with. */
const EDITS = {
  swapWord(files, path, first, second) {
    const words = [...files.get(path).matchAll(new RegExp(WORDS.join("|"), "g"))];
    const { index = 0, 0: word = "" } = words[first % words.length] ?? {};
    files.set(path, files.get(path).slice(0, index) + pick(WORDS, second) + files.get(path).slice(index + word.length));
  },
  dropLine(files, path, first) {
    const lines = files.get(path).split("\n");
    files.set(path, lines.toSpliced(first % lines.length, 1).join("\n"));
  },
  moveLine(files, path, first, second) {
    const lines = files.get(path).split("\n");
    lines.splice(second % lines.length, 0, ...lines.splice(first % lines.length, 1));
    files.set(path, lines.join("\n"));
  },
  shiftDown: (files, path) => files.set(path, `\n${files.get(path)}`),
  makeBinary: (files, path) => files.set(path, "\0"),
  remove: (files, path) => files.delete(path),
  copy: (files, path, first, second) => files.set(otherPath(files, path, first, second), files.get(path)),
  rename(files, path, first, second) {
    const [text, renamed] = [files.get(path), otherPath(files, path, first, second)];
    files.delete(path);
    files.set(renamed, text);
  },
  revert(files, _path, first, _second, original) {
    const changed = [...original].filter(([path, text]) => files.get(path) !== text);
    if (changed.length > 0) files.set(...pick(changed, first));
  },
};

export const edit = fc.tuple(
  fc.constantFrom(...Object.keys(EDITS), "swapWord", "swapWord", "revert"),
  fc.nat(),
  fc.nat(),
  fc.nat(),
);

export function applyEdits(files, edits, original) {
  for (const [name, which, first, second] of edits)
    EDITS[name](files, pick([...files.keys()], which), first, second, original);
}

/** Under a new name, or in a folder of the same project. */
function otherPath(files, path, first, second) {
  if (first % 2 === 0) return path.replace(/[^/.]+(?=\.\w+$)/, pick(WORDS, second));
  const near = [...files.keys()].filter((other) => other.split("/")[0] === path.split("/")[0]);
  return pick(near, second).replace(/[^/]+$/, path.split("/").at(-1));
}

export function pick(items, number) {
  return items[number % items.length];
}
