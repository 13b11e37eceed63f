/** Test code that runs the program from outside, in another process or a browser, where no chain of calls can follow. */
import { derived } from "../../base/derived.ts";
import type { Evidence } from "../../graph/model.ts";
import { isInTestFile } from "./conventions.ts";
import type { CodeView } from "./source.ts";
import { type SharedUse, usersAt } from "./use.ts";

const SPAWN =
  /^(subprocess\.(run|Popen|(check_)?call|check_output)|(node:)?child_process\.(spawn|fork|exec(File)?)(Sync)?|execa\.\w+|os\/exec\.Command(Context)?|std(\.|::)process(\.|::)Command(\.|::)new|assert_cmd\b.*|java\.lang\.ProcessBuilder\b.*|Open3\.\w+)$/;
const BROWSER = /^(@playwright\/test|playwright|puppeteer|selenium|org\.openqa\.selenium|cy\.visit$)/;
/** A command that is written out, and is neither a path nor an interpreter, is another program. */
const OTHER_PROGRAM =
  /\(\s*\[?\s*(\w+,\s*)?["'`](?!(python[\d.]*|uv|node|np[mx]|go|cargo|ruby|bundle|php|java|(ba)?sh)\b)[\w-]+[\s"'`]/;

const launchersIn = derived((source: CodeView) => {
  const uses = source.graph.externalUses((name) => SPAWN.test(name) || BROWSER.test(name));
  const sitesOf = (names: RegExp): Evidence[] =>
    uses
      .flatMap(({ kind, name, evidence }) => (kind === "calls" && names.test(name) ? evidence : []))
      .filter((site) => isInTestFile(source, site));
  const isOwn = ({ path, line }: Evidence): boolean =>
    !OTHER_PROGRAM.test(
      source
        .lines(path)
        .slice(line - 1, line + 1)
        .join(""),
    );
  return { spawning: usersAt(source, sitesOf(SPAWN).filter(isOwn)), browsing: usersAt(source, sitesOf(BROWSER)) };
});

/** A process may run the code of the components that its test needs, and a browser that of any server or page. */
export function launchesOf(source: CodeView, id: string): SharedUse[] {
  const file = source.graph.file(source.graph.node(id)?.path ?? "");
  if (!file?.language || file.role === "test" || file.role === "doc") return [];
  const { spawning, browsing } = launchersIn(source);
  return [
    { to: id, kind: "launches", strength: "indirect", users: spawning },
    { to: id, kind: "browses", strength: "indirect", users: browsing },
  ];
}
