/** Finds the templates that a controller names. */

import { baseName, nearest, type RepoPath } from "../../base/paths.ts";
import { filesNamedInReach } from "../../builds/siblings/reach.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { CallRule, From, Run } from "../wiring/rules.ts";
import { UNKNOWN, type Value } from "../wiring/value.ts";
import { settingOf } from "./settings.ts";

const EXTENSIONS = [".html", ".jsp", ".ftlh", ".ftl", ".mustache", ".jte", ".peb", ".vm", ""];
const VIEW_FOLDER = /(?:^|\/)(?:templates|jte|WEB-INF(?:\/\w+)?)$/;

export const VIEW_RULES: Readonly<Record<string, CallRule>> = {
  "org.springframework.web.servlet.ModelAndView{,.setViewName}": (call, run) => render(call.arg(0), run),
  "org.springframework.web.reactive.result.view.Rendering.view": (call, run) => render(call.arg(0), run),
};

export function renderResultOf(handler: Declaration, run: Run): void {
  const whole = run.siteOf(handler);
  const result = run.invoke(
    run.valueOf(handler),
    handler.parameters?.map(() => UNKNOWN),
  );
  for (const option of result.options()) {
    const at = option.shape.kind === "text" ? option.shape.at : undefined;
    const isInside = at?.path === whole.path && whole.line <= at.line && at.line <= whole.endLine;
    render(option, run, { from: handler, site: isInside ? at : whole });
  }
}

function render(view: Value, run: Run, from?: From): void {
  for (const text of view.texts()) {
    // A selector of a fragment may follow the name.
    const name = /^\/?([\w./-]+)\s*(?:::|$)/.exec(text)?.[1];
    const file = name === undefined ? undefined : templateOf(name, run);
    if (file) run.link("renders", { file }, from);
  }
}

function templateOf(name: string, run: Run): RepoPath | undefined {
  const prefix = settingOf(run, "spring.thymeleaf.prefix", "spring.mvc.view.prefix")?.replace(/^\w+:|\/$/g, "");
  const files = EXTENSIONS.flatMap((extension) =>
    filesNamedInReach(run.project, run.path, baseName(name) + extension).filter((path) => {
      const root = path.slice(0, -`/${name}${extension}`.length);
      return path.endsWith(`/${name}${extension}`) && (prefix ? root.endsWith(prefix) : VIEW_FOLDER.test(root));
    }),
  );
  const [file, rival] = nearest(run.path, files, (path) => path);
  return rival ? undefined : file;
}
