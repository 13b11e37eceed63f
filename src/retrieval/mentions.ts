/** Finds the files that a question names: alone, in a link, or in the frames of a stack trace. */
import { groupBy } from "../base/collections.ts";
import { baseName, type RepoPath } from "../base/paths.ts";

export interface Mention {
  /** 1 when the name can mean no other file. */
  readonly certainty: number;
  readonly lines: readonly number[];
}

/** A path, and then a line as Python, .NET, MSVC, a code host's link or anything else writes it. */
const LOCATION = /([\p{L}\p{N}_$@+./-]+)(?:(?:", line |:line | on line |[:(]|#L)(\d+))?/gu;
/** Such as `Makefile`. In lower case, a name without a dot is more likely a word. */
const FILE_NAME = /\.\w|^[A-Z]\w{5,}$/;
/** More files than this share a name such as `index.ts`, and naming it says nothing. */
const MOST_NAMESAKES = 8;

export function mentionsIn(question: string, paths: readonly RepoPath[]): Map<RepoPath, Mention> {
  const pathsByName = groupBy(paths, baseName);
  const mentions = new Map<RepoPath, { certainty: number; lines: Set<number> }>();
  for (const [, location = "", line] of question.replaceAll("\\", "/").matchAll(LOCATION)) {
    const written = location.endsWith(".") ? location.slice(0, -1) : location;
    const name = baseName(written);
    const meant = FILE_NAME.test(name) ? closest(written, pathsByName.get(name) ?? []) : [];
    for (const path of meant.length > MOST_NAMESAKES ? [] : meant) {
      const { certainty = 0, lines = new Set<number>() } = mentions.get(path) ?? {};
      if (line) lines.add(Number(line));
      mentions.set(path, { certainty: Math.max(certainty, 1 / meant.length), lines });
    }
  }
  return new Map([...mentions].map(([path, { certainty, lines }]) => [path, { certainty, lines: [...lines] }]));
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
