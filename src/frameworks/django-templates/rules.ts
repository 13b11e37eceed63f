import { jinja } from "../../languages/jinja/index.ts";
import { templateNamed } from "../../languages/jinja/modules.ts";
import { parse } from "../../languages/jinja/parse.ts";
import { nodesUnder, stringsIn } from "../../languages/markup/tree.ts";
import type { Rules } from "../wiring/rules.ts";
import { at, methodAt, textIn } from "../wiring/templates.ts";

export const rules: Rules = {
  calls: {
    "django.template.Library.inclusion_tag"(call, run) {
      const file = templateNamed(call.arg(0, "filename").literal ?? "", run.path, run.project);
      if (file && call.target) run.link("renders", { file }, { from: call.target });
    },
  },
  onFile(run) {
    const text = run.path.endsWith(".py") ? undefined : textIn(run, jinja);
    if (text === undefined) return;
    for (const node of nodesUnder(parse(text))) {
      const [tag, name] = node.children;
      if (node.type === "tag" && tag?.text === "url")
        run.requestNamed(stringsIn(name), methodAt(text, node.start), at(run, node));
    }
  },
};
