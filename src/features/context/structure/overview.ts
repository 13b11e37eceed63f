/** What the README opens with, and the overview. */

import { PortolanError } from "../../../base/errors.ts";
import { ROOT } from "../../../base/paths.ts";
import { count } from "../../../base/plural.ts";
import { code } from "../../../packing/markdown.ts";
import { shortName } from "../../../query/wording.ts";
import { buildMapOf } from "../../build/build-map.ts";
import { mapRepository } from "../../overview/overview.ts";
import type { Finder } from "./structure.ts";

const README = /^readme(?:\.\w+)?$/i;
/** Several words in a row, on a line that is no badge, tag, table or directive. */
const PROSE = /^(?!.*!\[)(?!\s*(?:<(?!(?:p|i|b|em|strong)\b)|\||\.\. |:|\[[^\]]*\]:)).*?(?:\p{L}+[ ,]+){3}\p{L}/u;
const SHARE = { summary: 0.7, readme: 0.25 };
const MOST_USED = 4;
const LINES_OF_OPENING = 30;

export const find: Finder = async (_, session) => {
  const { graph, quoter } = session;
  if (graph.files().length === 0) return undefined;
  const readme = graph.files().find(({ path }) => README.test(path));
  const line = readme
    ? Math.max(
        0,
        (await quoter.lines(readme.path)).findIndex((text) => PROSE.test(text)),
      ) + 1
    : 0;
  const opening = { line, lastLine: line + LINES_OF_OPENING - 1, reason: "opens the README", share: SHARE.readme };
  return {
    confidence: "high",
    leads: readme ? [{ path: readme.path, ...opening }] : [],
    files: graph
      .usage()
      .toSorted((left, right) => right.users - left.users)
      .slice(0, MOST_USED)
      .map(({ id, path, users }) => ({
        path,
        reason: `declares ${code(shortName(id))}, used by ${count(users, "file")}`,
      })),
    share: SHARE.summary,
    async summarise(budget) {
      const map = await mapRepository(session, await buildMapOf(session), ROOT, budget).catch((error) => {
        // There is no room for even its heading.
        if (!(error instanceof PortolanError)) throw error;
      });
      return map?.text.trimEnd();
    },
  };
};
