/** Prints a model's answer as it arrives, with each citation as the place that it names. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { withoutControls } from "../base/controls.ts";
import { CitationReader, type Segment } from "../llm/citations.ts";
import type { CitableSource } from "../packing/prompt.ts";
import { colors } from "./output.ts";

export class AnswerPrinter {
  readonly #root: string;
  readonly #reader = new CitationReader();
  #sources: ReadonlyMap<number, CitableSource> | undefined;
  #isMidLine = false;

  readonly controls = {
    onSources: (sources: readonly CitableSource[]): void => {
      this.#sources = new Map(sources.map((source) => [source.number, source]));
    },
    onText: (text: string): void => this.#write(this.#reader.read(text.replaceAll("\r", ""))),
  };

  constructor(root: string) {
    this.#root = root;
  }

  end(): void {
    this.#write(this.#reader.end());
    if (this.#isMidLine) this.#write([{ text: "\n" }]);
  }

  #write(segments: readonly Segment[]): void {
    const text = segments.map((segment) => this.#shown(segment)).join("");
    if (text === "") return;
    this.#isMidLine = !text.endsWith("\n");
    process.stdout.write(text);
  }

  #shown({ text, cites }: Segment): string {
    if (!cites || !this.#sources) return withoutControls(text);
    return `[${cites.map((number) => this.#place(number)).join(", ")}]`;
  }

  #place(number: number): string {
    const source = this.#sources?.get(number);
    if (!source) return colors.yellow(`${number}: no such source`);
    const label = colors.cyan(withoutControls(`${source.path}:${source.startLine}`));
    if (!colors.isColorSupported) return label;
    // OSC 8, which a terminal without hyperlinks ignores.
    return `\x1b]8;;${pathToFileURL(join(this.#root, source.path)).href}\x1b\\${label}\x1b]8;;\x1b\\`;
  }
}
