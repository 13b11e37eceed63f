/** The programs that a POM's plugins start. */
import type { Invocation } from "../../../graph/build-map.ts";
import { type Element, select, textAt } from "../../manifests/xml.ts";
import type { Model } from "./model.ts";

/** The frontend plugin names its goals after the programs that they run. */
const PLUGINS = ["exec-maven-plugin", "frontend-maven-plugin"];

export function invocationsOf(model: Model): Invocation[] {
  return PLUGINS.flatMap((name) => {
    const { declared, all } = model.plugin(name);
    return select(declared, "executions", "execution").flatMap((execution) =>
      invocationOf(model, execution, select([execution, ...all], "configuration")),
    );
  });
}

function invocationOf(model: Model, execution: Element, settings: readonly Element[]): Invocation | [] {
  const goal = textAt(execution, "goals", "goal");
  const program = goal === "exec" ? model.expand(textAt(settings, "executable")) : goal;
  const folder = model.pathOf(textAt(settings, "workingDirectory") ?? ".");
  if (!program || folder === undefined) return [];
  const listed = select(select(settings, "arguments").slice(0, 1), "argument").map(({ text }) => text);
  const line = textAt(settings, "commandlineArgs") ?? textAt(settings, "arguments") ?? "";
  const words = (listed.length > 0 ? listed : line.split(/\s+/)).map((word) => model.wordOf(word, folder) ?? word);
  return { folder, words: [program, ...words], evidence: execution.evidence };
}
