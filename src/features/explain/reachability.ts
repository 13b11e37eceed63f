/** Phase 1: places each callee in the graph, and keeps those that the profile admits. */
import { qualifiedNameOf } from "../../graph/ids.ts";
import type { Call } from "./calls.ts";
import type { Candidate, Drop, Sifted } from "./candidates.ts";
import type { StructuralPath } from "./reach.ts";
import type { ExplainProfile } from "./request.ts";
import { declaringNodeOf, type Reader } from "./selection.ts";
import { snippetOf } from "./snippets.ts";

const OWN_SCORE = 2;
const CALL_ONLY_SCORE = 0.3;
const LEGACY_CAP = 5;

/** A callee as it is known without the graph's structure: by its call alone. */
export async function candidateOf(reader: Reader, { callee, caller, sites }: Call, order: number): Promise<Candidate> {
  const declaring = declaringNodeOf(reader.graph, callee);
  return {
    node: callee,
    declaring,
    kind: "call-only",
    path: [{ from: declaringNodeOf(reader.graph, caller).id, to: declaring.id, type: "call" }],
    distance: null,
    score: CALL_ONLY_SCORE,
    order,
    sites,
    snippet: await snippetOf(reader, callee),
    advisories: [],
    replaces: [],
  };
}

export function reachable(
  candidates: readonly Candidate[],
  routes: ReadonlyMap<string, StructuralPath>,
  profile: ExplainProfile,
): Sifted {
  const placed: Candidate[] = [];
  const unreachable: Drop[] = [];
  for (const candidate of candidates) {
    const { declaring } = candidate;
    // The paper's graph has only classes.
    const route = profile === "paper" && declaring.kind === "file" ? undefined : routes.get(declaring.id);
    if (route) placed.push(along(route, candidate));
    else if (profile === "improved") placed.push(candidate);
    else unreachable.push({ candidate, why: "unreachable" });
  }
  const { kept, dropped } =
    profile === "paper" ? firstOfEachKey(placed, ({ declaring }) => declaring.id) : distinctMethods(placed);
  return { kept, dropped: [...unreachable, ...dropped] };
}

/** The baseline that the paper compares with: the first few methods, with no graph to score them. */
export function firstFew(candidates: readonly Candidate[]): Sifted {
  const { kept, dropped } = distinctMethods(candidates);
  return {
    kept: kept.slice(0, LEGACY_CAP).map((candidate) => ({ ...candidate, score: 0 })),
    dropped: [...dropped, ...kept.slice(LEGACY_CAP).map((candidate): Drop => ({ candidate, why: "cap" }))],
  };
}

function along({ distance, weight, path }: StructuralPath, candidate: Candidate): Candidate {
  return distance === 0
    ? { ...candidate, kind: "self", path, distance, score: OWN_SCORE }
    : { ...candidate, kind: "reachable", path, distance, score: weight / distance ** 2 };
}

/**
 * Twins with one signature, such as a definition for each platform, are one method. So are those that a single line
 * makes, as Ruby's `attr_reader :a, :b` does.
 */
function distinctMethods(candidates: readonly Candidate[]): Sifted {
  const signatureOf = ({ declaring, snippet }: Candidate): string =>
    `${declaring.id}\0${snippet.forms.SIGNATURE_ONLY[0]?.text}`;
  const byName = firstOfEachKey(
    candidates,
    (each) => `${signatureOf(each)}\0${qualifiedNameOf(each.node).replace(/~\d+$/, "")}`,
  );
  const byLine = firstOfEachKey(byName.kept, (each) =>
    each.snippet.body === "code" ? `${signatureOf(each)}\0${each.node.path}:${each.node.line}` : each.node.id,
  );
  return { kept: byLine.kept, dropped: [...byName.dropped, ...byLine.dropped] };
}

function firstOfEachKey(candidates: readonly Candidate[], keyOf: (candidate: Candidate) => string): Sifted {
  const firsts = new Map<string, Candidate>();
  const dropped: Drop[] = [];
  for (const candidate of candidates) {
    const first = firsts.get(keyOf(candidate));
    if (first) dropped.push({ candidate, why: "duplicate", inFavourOf: first.node });
    else firsts.set(keyOf(candidate), candidate);
  }
  return { kept: [...firsts.values()], dropped };
}
