import { hostedBy } from "../embedding.ts";
import type { Language, ParserInput } from "../language.ts";
import { python } from "../python/index.ts";
import type { PythonHooks } from "../python/walk.ts";
import { codeCellsOf } from "./cells.ts";
import { withoutMagics } from "./magics.ts";

const KERNEL_LANGUAGE = /"kernelspec"\s*:\s*\{[^{}]{0,500}?"language"\s*:\s*"([^"]*)"/;

export const jupyter: Language<ParserInput, PythonHooks> = {
  ...hostedBy(python),
  name: "jupyter",
  extensions: [],
  shared: {
    extensions: [".ipynb"],
    recognises: (text) => /^python/i.test(KERNEL_LANGUAGE.exec(text)?.[1] ?? "python"),
  },
  prepare(text) {
    const code = codeCellsOf(text).flatMap(withoutMagics);
    const source = python.prepare(code.map((each) => each.text).join("\n"), ".py");
    return { ...source, lines: code.map(({ line }) => line) };
  },
  loadExtractor: () => python.loadExtractor(),
};
