/** Strings that are just a member's name, in code that looks a member up by name. */
import { appendTo, getOrMake, unique } from "../../base/collections.ts";
import type { FileNode, GraphNode } from "../../graph/model.ts";
import type { Occurrence } from "../../query/occurrences.ts";
import { isWhole, type Mentions } from "./mentions.ts";
import type { CodeView } from "./source.ts";

const REFLECTORS = `getattr attrgetter methodcaller send public_send getMethod getDeclaredMethod GetMethod MethodByName
  call_user_func call_user_func_array`.split(/\s+/);
const REFLECTION = new RegExp(`\\b(${REFLECTORS.join("|")})\\(`);
/** The first letters and digits of each string or symbol. */
const QUOTED_START = /(?<=["'`:])[^a-z\d"'`:]*([a-z\d]+)/g;

export class Reflection {
  private readonly source: CodeView;
  private readonly mentions: Mentions;
  private readonly reflecting = new Map<string, boolean>();
  /** The files that reflect, by the start of each of their strings. All are under the empty one. */
  private filesByStart: ReadonlyMap<string, readonly FileNode[]> | undefined;

  constructor(source: CodeView, mentions: Mentions) {
    this.source = source;
    this.mentions = mentions;
  }

  /** Few files reflect, and very many have a common name, so the search starts from the former. */
  of(name: string): Occurrence[] {
    this.filesByStart ??= this.readFilesByStart();
    const [start = ""] = name.toLowerCase().match(/[a-z\d]+/) ?? [];
    return this.mentions
      .stringsIn(this.filesByStart.get(start) ?? [], name)
      .filter((site) => isWhole(site) && this.source.ownersAt(site).some((owner) => this.reflects(owner)));
  }

  private readFilesByStart(): Map<string, FileNode[]> {
    const files = new Map<string, FileNode[]>();
    for (const path of unique(REFLECTORS.flatMap((word) => this.mentions.filesWith(word)))) {
      const [file, text] = [this.source.graph.file(path), this.source.lines(path).join("\n")];
      if (!file || !REFLECTION.test(text)) continue;
      const starts = [...text.toLowerCase().matchAll(QUOTED_START)].map(([, start = ""]) => start);
      for (const start of unique(["", ...starts])) appendTo(files, start, file);
    }
    return files;
  }

  private reflects(owner: GraphNode): boolean {
    return getOrMake(this.reflecting, owner.id, () => {
      const lines = this.source.lines(owner.path);
      const own = owner.kind === "file" ? lines : lines.slice(owner.startLine - 1, owner.endLine);
      return own.some((text) => REFLECTION.test(text));
    });
  }
}
