/** Git's ignore rules, for folders that git itself cannot list. */
import { dirname, join, sep } from "node:path";
import ignore, { type Ignore } from "ignore";
import { readOptionalText } from "./disk.ts";
import { enclosingWorkTree, gitFoldersOf, isWorkTree } from "./git.ts";

export class IgnoreRules {
  /** Innermost first, each with the absolute folder that its patterns start from. */
  readonly #levels: readonly Level[];

  private constructor(levels: readonly Level[]) {
    this.#levels = levels;
  }

  /** The rules that a folder inherits from its work tree. One that is ignored itself, yet was asked for, has none. */
  static above(folder: string): IgnoreRules {
    const none = new IgnoreRules([]);
    if (isWorkTree(folder) || !enclosingWorkTree(folder)) return none;
    const inherited = IgnoreRules.above(dirname(folder)).enter(dirname(folder));
    return inherited.ignores(`${folder}${sep}`) ? none : inherited;
  }

  /** Adds the rules that a folder holds. The top of a work tree, such as a submodule's, starts afresh. */
  enter(folder: string): IgnoreRules {
    const isTop = isWorkTree(folder);
    const excluded = isTop ? readOptionalText(join(gitFoldersOf(folder).common, "info", "exclude")) : "";
    const text = `${excluded}\n${readOptionalText(join(folder, ".gitignore"))}`;
    const prefix = join(folder, sep);
    const inherited = isTop ? [] : this.#levels.map((level) => admitting(level, prefix));
    return new IgnoreRules(text.trim() ? [{ prefix, patterns: noPatterns().add(text) }, ...inherited] : inherited);
  }

  /** Takes an absolute path, which ends in a separator if it is a folder's. */
  ignores(path: string): boolean {
    for (const level of this.#levels) {
      const { ignored, unignored } = level.patterns.test(pathFrom(level, path));
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}

interface Level {
  readonly prefix: string;
  readonly patterns: Ignore;
}

/** When an inner .gitignore brings a folder back, an outer one must stop ignoring its files on the folder's account. */
function admitting(level: Level, folder: string): Level {
  const path = pathFrom(level, folder);
  if (!level.patterns.ignores(path)) return level;
  const exception = `!/${path.replace(/[\\*?[]/g, "\\$&")}`;
  return { ...level, patterns: noPatterns().add(level.patterns).add(exception) };
}

function pathFrom({ prefix }: Level, path: string): string {
  return path.slice(prefix.length).replaceAll(sep, "/");
}

function noPatterns(): Ignore {
  return ignore({ ignorecase: false, allowRelativePaths: true });
}
