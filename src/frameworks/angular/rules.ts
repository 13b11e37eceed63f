import { folderOf, joinPath } from "../../base/paths.ts";
import type { Rules } from "../wiring/rules.ts";

export const rules: Rules = {
  calls: {
    "@angular/core.Component"(call, run) {
      const url = call.arg(0).field("templateUrl").literal;
      const file = url === undefined ? undefined : joinPath(folderOf(run.path), url);
      if (file) run.link("renders", { file }, { from: call.target });
    },
  },
};
