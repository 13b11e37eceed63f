/** Joins a template to the views and components that it names, and to named routes. */
import type { RepoPath } from "../../base/paths.ts";
import { blade } from "../../languages/blade/index.ts";
import { toPhp } from "../../languages/blade/to-php.ts";
import { lineFinder } from "../../scan/text.ts";
import type { Rules, Run } from "../wiring/rules.ts";
import { at, textIn } from "../wiring/templates.ts";
import { viewNamed } from "./views.ts";

const ROUTE = /(?<![\w$]|->|::)route\(\s*(["'])([\w.:-]+)\1\s*[,)]/g;

export const rules: Rules = {
  onFile(run) {
    const text = textIn(run, blade);
    if (text === undefined) return;
    const { code, views, components } = toPhp(text);
    for (const view of views) {
      const file = viewNamed(run, view.text);
      if (file) run.link("renders", { file }, at(run, view));
    }
    for (const component of components) {
      const target = classOf(run, component.text) ?? anonymousComponent(run, component.text);
      if (target) run.link("renders", target, at(run, component));
    }
    const lineAt = lineFinder(code);
    for (const { 2: name = "", index } of code.matchAll(ROUTE))
      run.requestNamed(name, undefined, at(run, { line: lineAt(index) }));
  },
};

function classOf(run: Run, name: string) {
  const spelled = name.replace(
    /(^|\.)(\w)|-(\w)/g,
    (_, dot = "", first, later) => dot + (first ?? later).toUpperCase(),
  );
  const names = [spelled, `${spelled}.${spelled.split(".").at(-1)}`];
  return names.map((each) => run.global(`App.View.Components.${each}`).declaration).find((found) => found);
}

function anonymousComponent(run: Run, name: string): { file: RepoPath } | undefined {
  const names = [name, `${name}.index`, `${name}.${name.split(".").at(-1)}`];
  const file = names
    .map((each) => viewNamed(run, each.replace(/^(?:[\w-]+::)?/, "$&components.")))
    .find((found) => found);
  return file && { file };
}
