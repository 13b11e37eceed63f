/** The definitions that the code at the cursor may need, most needed first. */
import { lastSegment } from "../../graph/ids.ts";
import type { CursorScope, Entity, Imported } from "../../link/index.ts";
import type { Statement } from "../../syntax/text/statements.ts";
import type { Cursor } from "./cursor.ts";
import type { Query } from "./query.ts";
import type { Definition } from "./result.ts";
import { isBegun, type Names, type Setting, type Versions, versionsOf } from "./versions.ts";

export interface Offer extends Versions {
  /** Where it comes among the definitions of a prompt. */
  readonly order: number;
  /** The line of the unfinished file that imports it. */
  readonly importedBy?: string;
}

/** More than any prompt of a usual size has room for. Each costs the masking of a file. */
const MAX_OFFERS = 16;
const LONGEST_IMPORT = 160;
const NEEDS = ["named near the cursor", "not yet used", "used in this file"] as const;

export async function offersFor(
  { receiver, imported, external }: CursorScope,
  setting: Setting,
): Promise<{ readonly offers: readonly Offer[]; readonly leftOut: number }> {
  const names = namesIn(setting);
  const offers: Offer[] = [];
  const owners = receiver.filter(({ members }) => members.length > 0).slice(0, MAX_OFFERS / 2);
  for (const [at, entity] of owners.entries()) {
    const reason = entity === receiver[0] ? "the receiver at the cursor" : "gives the receiver more members";
    const offer = await versionsOf(entity, { kind: "receiver", reason }, names, setting);
    // The receiver's members come last, nearest to the code that needs them.
    if (offer.parts > 0) offers.push({ ...offer, order: Number.MAX_SAFE_INTEGER - at, leastParts: offer.parts });
  }

  const isReceiver = ({ path, position }: Entity): boolean =>
    owners.some((owner) => owner.path === path && owner.position.line === position.line);
  const wanted = imported
    .filter(({ entity }) => !isReceiver(entity))
    .map((each) => ({ ...each, need: needOf(each, names) }))
    .sort((left, right) => left.need - right.need);
  const chosen = wanted.slice(0, MAX_OFFERS - offers.length);
  for (const { alias, qualifier, line, entity, need } of chosen) {
    const statement = importOf(qualifier ?? alias, line, setting.query);
    const reason = `${statement ? `imported on line ${statement.startLine}` : "from another file"}, and ${NEEDS[need]}`;
    const offer = await versionsOf(entity, { kind: "imported", reason }, names, setting);
    offers.push({ ...offer, ...placeOf(statement, setting.cursor) });
  }
  offers.push(...external.flatMap((each) => externalOffer(each, names, setting)));
  return { offers, leftOut: wanted.length - chosen.length };
}

function namesIn({ query, cursor }: Setting): Names {
  const tokensOf = (statements: readonly Statement[]): Set<string> =>
    new Set(statements.flatMap(({ kind, tokens }) => (kind === "import" ? [] : tokens)));
  const begun = /[\p{L}\p{N}_$]{0,100}$/u.exec(cursor.typed.slice(-100))?.[0] ?? "";
  return {
    inSlice: tokensOf(query.slice.statements),
    inFile: tokensOf(query.graph.statements),
    begun: begun.toLowerCase(),
  };
}

/** An index into `NEEDS`. */
function needOf({ alias, entity }: Imported, { inSlice, inFile, begun }: Names): number {
  const name = alias ?? entity.name;
  if (inSlice.has(name) || isBegun(name, begun)) return 0;
  return inFile.has(name) ? 2 : 1;
}

function importOf(alias: string | undefined, line: number | undefined, { graph }: Query): Statement | undefined {
  if (line !== undefined) return [graph.statementAt(line)].find((statement) => statement && statement.endLine >= line);
  return graph.statements.find(({ kind, tokens }) => kind === "import" && tokens.includes(alias ?? ""));
}

function placeOf(statement: Statement | undefined, { line, lines }: Cursor): Pick<Offer, "order" | "importedBy"> {
  if (!statement) return { order: line };
  const written = lines
    .slice(statement.startLine - 1, statement.endLine)
    .join(" ")
    .replace(/\s+/g, " ")
    .trim();
  return { order: statement.startLine, importedBy: written.length <= LONGEST_IMPORT ? written : undefined };
}

/** Only where the import itself has scrolled out of the prompt, and the name is still to be used. */
function externalOffer({ name, alias }: CursorScope["external"][number], names: Names, setting: Setting): Offer[] {
  const statement = importOf(alias, undefined, setting.query);
  const isNeeded = names.inSlice.has(alias) || !names.inFile.has(alias);
  if (!statement || statement.startLine >= setting.shown.startLine || !isNeeded) return [];
  const { path } = setting.cursor;
  const { startLine, endLine } = statement;
  const text = lastSegment(name) === alias ? name : `${name} as ${alias}`;
  const reason = `imported on line ${startLine} from outside the repository`;
  const definition: Definition = {
    kind: "external",
    node: path,
    name,
    path,
    startLine,
    endLine,
    extent: "signature",
    text,
    reason,
  };
  return [{ order: 0, parts: 0, leastParts: 0, withParts: () => definition }];
}
