/** Joins a template to the templates whose fragments it inserts, and to the routes that its links and forms name. */
import { extensionOf } from "../../base/paths.ts";
import { templateNamed } from "../../languages/jinja/modules.ts";
import { nodesUnder } from "../../languages/markup/tree.ts";
import { thymeleaf } from "../../languages/thymeleaf/index.ts";
import { parse } from "../../languages/thymeleaf/parse.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { Rules, Run } from "../wiring/rules.ts";
import { at, textIn } from "../wiring/templates.ts";

const STATIC_FILE = /\.(?:css|m?js|map|png|jpe?g|gif|svg|ico|webp|woff2?|webmanifest)$/;

export const rules: Rules = {
  onFile(run) {
    const text = textIn(run, thymeleaf);
    for (const node of text === undefined ? [] : nodesUnder(parse(text))) {
      if (node.type === "link" || node.type === "submission") request(run, node);
      if (node.type !== "fragment") continue;
      const name = node.text.replace(/^\//, "");
      const file = templateNamed(extensionOf(name) ? name : `${name}.html`, run.path, run.project);
      if (file) run.link("renders", { file }, at(run, node));
    }
  },
};

/** A link that does not start at the root depends on the page that shows it. */
function request(run: Run, link: SyntaxNode): void {
  const url = link.children.map(({ type, text }) => (type === "text" ? text : type === "hole" ? "{?}" : "")).join("");
  const method = link.child("method")?.text ?? "GET";
  if (/^\/(?!\/)/.test(url) && !STATIC_FILE.test(url))
    run.request(/^\w+$/.test(method) ? method : "", url, at(run, link));
}
