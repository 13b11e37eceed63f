import { outlined } from "../outline/language.ts";
import { literalTailOf, resolveScript } from "../outline/scripts.ts";
import { holds, textAt } from "../outline/select.ts";

/** A test of Bats, which no shell reads as it stands. */
const BATS_TEST = /^@test (["'])(.*)\1(?= *\{)/gm;
const BUILT_IN = /^(echo|printf|return|exit|set|shift|cd|read|true|false|break|continue|:)$/;

export const bash = outlined({
  name: "bash",
  extensions: [".sh", ".bash", ".bats"],
  shared: { extensions: [""], recognises: (text) => /^#!.*[ /](sh|[bd]?ash|bats)\b/.test(text.slice(0, 100)) },
  notation: { lineComment: "#", emptyBlock: "; then :; fi" },
  rewrite: (text) => text.replace(BATS_TEST, (_, _quote, name: string) => `test:${name.replace(/\W+/g, "_")}()`),
  declarations: {
    function_definition: [{ kind: "function", where: ["name", /^test:/], test: "marked" }, { kind: "function" }],
  },
  names: { variable_name: "local" },
  calls: { command: { where: (node) => !holds(node, ["name", BUILT_IN]), callee: "name word" } },
  imports: {
    command: (node) => {
      const module = holds(node, ["name", /^(source|\.)$/]) ? literalTailOf(textAt(node, "argument")) : "";
      return module ? [{ module, as: "*", isExported: true }] : [];
    },
  },
  rules: { resolveModule: resolveScript },
});
