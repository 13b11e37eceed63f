/** Finds the files that a question names, as prose and stack traces write them. */
import { groupBy } from "../base/collections.ts";
import { baseName, type RepoPath } from "../base/paths.ts";

export interface Mention {
  /** 1 when the name can mean no other file. */
  readonly certainty: number;
  readonly frames: readonly Frame[];
}

/** A place with a line number. */
export interface Frame {
  readonly line: number;
  /** The function, where a trace names it. That still holds when the lines have moved. */
  readonly name: string | undefined;
  /** How many places in the repository's code lie between it and the fault. */
  readonly depth: number;
}

/** A path, and then a line as Python, .NET, MSVC, a code host's link or anything else writes it. */
const LOCATION = /([\p{L}\p{N}_$@+./-]+)(?:(?:", line |:line | on line |[:(]|#L)(\d+))?/gu;
/** Such as `Makefile`. In lower case, a name without a dot is more likely a word. */
const FILE_NAME = /\.\w|^[A-Z]\w{5,}$/;
/** More files than this share a name such as `index.ts`, and naming it says nothing. */
const MOST_NAMESAKES = 8;
const MOST_FRAMES = 100;
/** In characters. */
const BESIDE = 200;
/** As Python and Ruby write a frame, and as Java and JavaScript do. */
const NAME_AFTER = /^[,:] ?in [`']?(?:\w+[#.])?(\w+)'?[ \t]*(?:\r?\n|$)/;
const NAME_BEFORE = /\bat (?:async |new )?(?:[\w$.<>/]+\.)?([\w$]+) ?\($/;

export function mentionsIn(question: string, paths: readonly RepoPath[]): Map<RepoPath, Mention> {
  const pathsByName = groupBy(paths, baseName);
  const text = question.replaceAll("\\", "/");
  const places = [...text.matchAll(LOCATION)].flatMap(({ 0: whole, 1: location = "", 2: line, index }) => {
    const written = location.endsWith(".") ? location.slice(0, -1) : location;
    const name = baseName(written);
    const meant = FILE_NAME.test(name) ? closest(written, pathsByName.get(name) ?? []) : [];
    if (meant.length === 0 || meant.length > MOST_NAMESAKES) return [];
    const [before, after] = [
      text.slice(Math.max(0, index - BESIDE), index),
      text.slice(index + whole.length).slice(0, BESIDE),
    ];
    return { meant, line: Number(line ?? 0), name: (NAME_AFTER.exec(after) ?? NAME_BEFORE.exec(before))?.[1] };
  });
  // Python lists the innermost frame last, and everything else lists it first.
  if (/", line \d/.test(text)) places.reverse();
  const mentions = new Map<RepoPath, { certainty: number; frames: Frame[] }>();
  let depth = 0;
  for (const { meant, line, name } of places) {
    for (const path of meant) {
      const { certainty = 0, frames = [] } = mentions.get(path) ?? {};
      if (line > 0 && depth < MOST_FRAMES) frames.push({ line, name, depth });
      mentions.set(path, { certainty: Math.max(certainty, 1 / meant.length), frames });
    }
    if (line > 0) depth++;
  }
  return mentions;
}

/** A trace holds paths from another machine, so only their ends can agree. */
function closest(written: string, namesakes: readonly RepoPath[]): readonly RepoPath[] {
  const segments = written.split("/").reverse();
  const agreement = namesakes.map((path) => {
    const own = path.split("/").reverse();
    const shared = own.findIndex((segment, at) => segment !== segments[at]);
    return shared < 0 ? own.length + 0.5 : shared;
  });
  const best = agreement.reduce((most, shared) => Math.max(most, shared), 0);
  return namesakes.filter((_, at) => agreement[at] === best);
}
