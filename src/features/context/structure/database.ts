/** The code that opens the database, the settings that it reads, and the code that has it opened. */
import { groupBy, preferring, unique } from "../../../base/collections.ts";
import { USE_EDGES } from "../../../graph/edge-kinds.ts";
import type { Graph } from "../../../graph/graph.ts";
import { type Evidence, isCallableKind } from "../../../graph/model.ts";
import { code } from "../../../packing/markdown.ts";
import { enclosingNode, symbolNodesOf } from "../../../query/summary.ts";
import { shortName } from "../../../query/wording.ts";
import type { Lead } from "../../../retrieval/leads.ts";
import { linesIn } from "../../../retrieval/passages.ts";
import type { IndexView } from "../../../retrieval/request.ts";
import { stemsOf, wholeTermOf } from "../../../syntax/text/words.ts";
import { spelled } from "./credentials.ts";
import { absence, isProduct, type Landmark, landmarksOf } from "./product.ts";
import type { Finder } from "./structure.ts";

type Place = Omit<Lead, "share">;

const STORES = "database db postgres postgresql mysql mariadb mongo mongodb sqlite jdbc".split(" ");
const ADDRESSES = "url uri dsn host server".split(" ");
/** A line that gives a value to a name such as `DATABASE_URL`, `db_dsn` or `mongoUri`. */
const SETTING = new RegExp(
  `^\\W*(?:\\w+ )*?(\\w*(?:${STORES.join("|")})[_.]?(?:${ADDRESSES.join("|")}))\\W{0,2}\\s*[:=]`,
  "i",
);
const COMMENT = /^\s*(?:#|\/\/|\*|;)/;
const OF_DATABASE = new RegExp(
  `\\b(?:${STORES.join("|")}|dsn|data ?source|connection (?:string|factory|pool)|type ?orm|mongoose)\\b`,
);
const OF_SETTINGS = /\b(?:config\w*|settings?|options?|url|uri|dsn|connect\w*|pool)\b/;
/** These connect too, for one task, and mostly by the application's own means. */
const CHORE =
  /\b(?:migrat\w+|alembic|seed\w*|backups?|restore|commands?|cli|fixtures?|install\w*|test\w*|ci|travis|e 2 e|playwright|cypress|contrib|makefile|sh)\b/;
const MOST = { openers: 6, settings: 3, read: 40, neighbours: 5 };
const LONGEST_LINE = 300;
const SHARE = { opener: 0.2, other: 0.1 };

export const find: Finder = async ({ own }, sources) => {
  const { graph, search } = sources;
  // Whoever asks about a database that the repository never names is not asking about the one that it has.
  const kinds = own.filter(({ written }) => /sql|postgres|mongo|maria/i.test(written));
  const has = (stem: string): boolean => search.occurrences("text", stem).size > 0;
  if (kinds.some(({ written }) => !stemsOf(written.toLowerCase()).some(has) && !stemsOf(written).every(has)))
    return undefined;

  const landmarks = await landmarksOf("database", sources);
  const isChore = ({ path }: Evidence): boolean => CHORE.test(spelled(path));
  const isCentral = ({ kind, path }: Landmark): boolean => kind === "setting" || OF_DATABASE.test(spelled(path));
  const openers = preferring(landmarks, (landmark) => !isChore(landmark)).toSorted(
    (left, right) => Number(isCentral(right)) - Number(isCentral(left)) || left.path.length - right.path.length,
  );
  const settings = await settingsIn(sources);
  if (openers.length + settings.length === 0) {
    const missing = "No database connection was found: nothing uses a driver that Portolan knows, or sets an address.";
    return absence(
      missing,
      own.filter(({ written }) => OF_DATABASE.test(written.toLowerCase())),
      graph,
    );
  }
  const leading = [...groupBy(openers, (opener) => `${enclosingNode(graph, opener).id}`).values()]
    .slice(0, MOST.openers)
    .flat();
  const withShare = (places: readonly Place[], share: number): Lead[] => places.map((place) => ({ ...place, share }));
  return {
    confidence: openers.length > 0 ? "high" : "medium",
    isGuess: openers.length === 0,
    leads: [
      ...withShare(
        // A setting may list several databases, and any of them may be the one in use.
        leading.flatMap((opener) =>
          linesIn({ startLine: opener.line, endLine: opener.valueLine ?? opener.line }).map((line) => ({
            ...opener,
            line,
          })),
        ),
        SHARE.opener,
      ),
      ...withShare(
        [...readBy(leading, graph), ...settings, ...callersOf(preferring(leading, isCentral), graph)],
        SHARE.other,
      ),
    ],
    share: 0,
    summarise: async () => undefined,
  };
};

/** Source first, since it says what is read and gives the defaults. */
async function settingsIn({ graph, search, quoter }: IndexView): Promise<Place[]> {
  const terms = STORES.flatMap((store) => ADDRESSES.map((address) => wholeTermOf(`${store} ${address}`)));
  const rankOf = (path: string): number =>
    Number(graph.file(path)?.role !== "source") + Number(!OF_SETTINGS.test(spelled(path)));
  const paths = unique(terms.flatMap((term) => [...search.occurrences("text", term).keys()]))
    .filter((path) => isProduct(graph, path) && !CHORE.test(spelled(path)))
    .sort()
    .sort((left, right) => rankOf(left) - rankOf(right) || left.length - right.length);
  const places: Place[] = [];
  for (const path of paths.slice(0, MOST.read)) {
    const lines = await quoter.lines(path);
    // A local variable is no setting.
    const isLocal = (text: string, line: number): boolean =>
      /[a-z]/.test(SETTING.exec(text)?.[1] ?? "") && isCallableKind(enclosingNode(graph, { path, line }).kind);
    const at = lines.findIndex(
      (text, index) =>
        text.length < LONGEST_LINE && !COMMENT.test(text) && SETTING.test(text) && !isLocal(text, index + 1),
    );
    if (at >= 0) places.push({ path, line: at + 1, reason: `sets ${code(SETTING.exec(lines[at] ?? "")?.[1] ?? "")}` });
    if (places.length === MOST.settings) break;
  }
  return places;
}

/** What the opening code takes its address and options from. */
function readBy(openers: readonly Landmark[], graph: Graph): Place[] {
  const places = openers.flatMap((opener) => {
    const around = enclosingNode(graph, opener);
    const isNear = ({ line }: Evidence): boolean =>
      around.kind !== "file" && isCallableKind(around.kind)
        ? around.line <= line && line <= around.endLine
        : Math.abs(line - opener.line) <= 2;
    const used = graph.edgesIn(opener.path, USE_EDGES).filter(({ evidence }) => evidence.some(isNear));
    return symbolNodesOf(graph, unique(used.map(({ to }) => to)))
      .filter(({ id, path }) => id !== around.id && isProduct(graph, path))
      .filter(({ id }) => OF_DATABASE.test(spelled(shortName(id))))
      .filter(({ id }) => opener.kind === "setting" || OF_SETTINGS.test(spelled(shortName(id))))
      .map((node) => graph.members(node.id).find(({ kind }) => kind === "method") ?? node)
      .map(({ path, line }) => ({ path, line, reason: `used where ${code(opener.path)} connects` }));
  });
  return [...groupBy(places, ({ path, line }) => `${path}:${line}`).values()]
    .flatMap((same) => same.slice(0, 1))
    .slice(0, MOST.neighbours);
}

/** Many callers only use the connection. One or two are those that set it up. */
function callersOf(openers: readonly Place[], graph: Graph): Place[] {
  return unique(openers.map((opener) => enclosingNode(graph, opener).id))
    .flatMap((id) => {
      const sites = graph
        .edgesTo(id, ["calls", "references"])
        .flatMap(({ evidence }) => evidence.slice(0, 1))
        .filter(({ path }) => isProduct(graph, path) && !CHORE.test(spelled(path)));
      return sites.length > MOST.neighbours
        ? []
        : sites.map((site) => ({ ...site, reason: `uses ${code(shortName(id))}` }));
    })
    .slice(0, MOST.neighbours);
}
