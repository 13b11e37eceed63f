/** Git's ignore rules, for folders that git itself cannot list. */
import { dirname, join, sep } from "node:path";
import ignore, { type Ignore } from "ignore";
import { readOptionalText } from "./disk.ts";
import { enclosingWorkTree, isWorkTree } from "./git.ts";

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

  /** Adds the rules that a folder holds. */
  enter(folder: string): IgnoreRules {
    const text = [".git/info/exclude", ".gitignore"].map((name) => readOptionalText(join(folder, name))).join("\n");
    if (text.trim() === "") return this;
    const patterns = ignore({ ignorecase: false, allowRelativePaths: true }).add(text);
    return new IgnoreRules([{ prefix: join(folder, sep), patterns }, ...this.#levels]);
  }

  /** Takes an absolute path, which ends in a separator if it is a folder's. */
  ignores(path: string): boolean {
    for (const { prefix, patterns } of this.#levels) {
      const { ignored, unignored } = patterns.test(path.slice(prefix.length).replaceAll(sep, "/"));
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}

interface Level {
  readonly prefix: string;
  readonly patterns: Ignore;
}
