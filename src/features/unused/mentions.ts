/** Whether a symbol's name, or a part of it, stands anywhere that could mean it. */
import { getOrMake } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import { SUPERTYPE_EDGES } from "../../graph/edge-kinds.ts";
import { type Evidence, isTypeKind, type SymbolNode } from "../../graph/model.ts";
import { subtypesOf } from "../../query/dispatch.ts";
import { hasSeveralWords } from "../../query/likelihood.ts";
import { possibleUsesOf } from "../../query/possible-uses.ts";
import { type Affixes, affixesIn, affixOf } from "../../syntax/text/affixes.ts";
import { ancestorsOf, familyAt, isDuckTyped } from "../impact/conventions.ts";
import { type Candidate, type Code, isInside } from "./code.ts";
import type { Hold } from "./result.ts";

type IsGone = (site: Evidence) => boolean;

/** A name that stands unbound this often is not judged place by place, which would be slow for each of its bearers. */
const MOST_JUDGED = 100;
const COMMENT = /^\s*(\/[/*]|\*|#(?!\[|\s*(define|if))|<!--)/;

const affixesByFamily = derived((_: Code) => new Map<string | undefined, Affixes>());
const reflections = derived((_: Code) => new Map<string, Evidence | undefined>());

/** Those that are no possible uses. */
export function otherMentionOf(code: Code, candidate: Candidate, isGone: IsGone): Hold | undefined {
  return (
    namesakeOf(code, candidate) ??
    looseCallOf(code, candidate, isGone) ??
    builtNameOf(code, candidate) ??
    textMentionOf(code, candidate, isGone)
  );
}

/**
 * A use that is bound to a namesake may mean this one: an overload, a twin for another platform, a method of an object
 * that stands in for another. And a name that several files declare may be one that a tool looks for.
 */
function namesakeOf(code: Code, { symbol, owner, scope }: Candidate): Hold | undefined {
  const { graph, source } = code;
  const isNominal = isTypeKind(owner.kind) && source.conventionsOf(symbol)?.isDuckTyped === false;
  const relatives = isNominal ? [owner.id, ...ancestorsOf(source, owner.id, SUPERTYPE_EDGES)] : [];
  const rival = graph.symbolsNamed(symbol.name).find((other) => {
    if (isInside(other, symbol) || familyAt(source, other.path) !== familyAt(source, symbol.path)) return false;
    if (other.parent === symbol.parent) return true;
    if (scope === "file") return false;
    const otherOwner = graph.node(other.parent);
    if (!isNominal) return (otherOwner?.kind === "file") === (owner.kind === "file");
    return otherOwner?.kind === "interface" || otherOwner?.name === owner.name || relatives.includes(other.parent);
  });
  return rival && { reason: "namesake", evidence: siteOf(rival) };
}

/** Where an object need not be of the type that it is declared as, even a call that is bound to a library may mean it. */
function looseCallOf({ source, occurrences }: Code, candidate: Candidate, isGone: IsGone): Hold | undefined {
  const { symbol, rules } = candidate;
  if (!isDuckTyped(source, symbol) && !rules.isExtension?.(candidate)) return undefined;
  const evidence = occurrences.linesWith(symbol.name).find((site) => {
    if (isGone(site) || familyAt(source, site.path) !== familyAt(source, symbol.path)) return false;
    const text = source.lineAt(site);
    return !COMMENT.test(text) && [".", "->"].some((sign) => text.includes(sign + symbol.name));
  });
  return evidence && { reason: "namesake", evidence };
}

/** Even an unlikely use counts, unless it is a word in a document, or code that cannot see the symbol. */
export function unboundMentionOf(
  { occurrences }: Code,
  { symbol, scope }: Candidate,
  isGone: IsGone,
): Hold | undefined {
  const all = occurrences.of(symbol.name);
  const far =
    all.length > MOST_JUDGED
      ? all.find((site) => !isGone(site) && (scope !== "file" || site.path === symbol.path))
      : undefined;
  if (far) return { reason: "mentioned", evidence: siteOf(far) };
  const { possible, imports } = possibleUsesOf(occurrences, [symbol]);
  const uses = possible.filter((use) => {
    if (isGone(use) || (use.kind === "text" && use.unlikely)) return false;
    return scope !== "file" || use.path === symbol.path || ["string", "setting", "template"].includes(use.kind);
  });
  const mention = uses.find(({ kind }) => kind !== "import");
  const site = mention ?? uses[0] ?? imports.find((each) => !isGone(each));
  return site && { reason: mention ? "mentioned" : "imported", evidence: siteOf(site) };
}

function builtNameOf(code: Code, candidate: Candidate): Hold | undefined {
  const { symbol, owner, rules, scope } = candidate;
  const evidence = getOrMake(reflections(code), owner.id, () => ownReflectionOf(code, candidate));
  if (evidence) return { reason: "built-name", evidence };
  // Nothing looks up what a module keeps to itself, though a macro of its own may paste the name.
  const isKept = scope === "file" && owner.kind === "file";
  if (!rules.reflection || (isKept && rules.loadsByPath)) return undefined;
  const family = familyAt(code.source, symbol.path);
  const detail = affixOf(
    symbol.name,
    getOrMake(affixesByFamily(code), family, () => affixesOf(code, family)),
  );
  return detail === undefined ? undefined : { reason: "built-name", detail };
}

function affixesOf({ graph, source, project, rulesOf }: Code, family: string | undefined): Affixes {
  const texts = graph.files().flatMap(({ path, role }) => {
    const text = role !== "vendored" && familyAt(source, path) === family ? (project.text(path) ?? "") : "";
    return rulesOf(path)?.reflection?.test(text) ? text : [];
  });
  return affixesIn(texts);
}

/** Where its module or its type, or a type above or below that, looks itself up by a name that is not written out. */
function ownReflectionOf({ graph, source }: Code, { owner, rules }: Candidate): Evidence | undefined {
  const pattern = owner.kind === "file" ? rules.ownReflection?.topLevel : rules.ownReflection?.members;
  if (!pattern) return undefined;
  for (const id of [owner.id, ...ancestorsOf(source, owner.id, SUPERTYPE_EDGES), ...subtypesOf(graph, owner.id)]) {
    const node = graph.node(id);
    if (!node) continue;
    const [start, end] = node.kind === "file" ? [0] : [node.startLine - 1, node.endLine];
    const at = source
      .lines(node.path)
      .slice(start, end)
      .findIndex((line) => pattern.test(line));
    if (at >= 0) return { path: node.path, line: start + at + 1 };
  }
  return undefined;
}

/**
 * The last check does not rely on the parser or the linker. A name that no other symbol has may stand nowhere else in
 * its file's code, and nowhere at all if it has several words. No name may stand in a comment that a tool follows.
 */
function textMentionOf(
  { graph, occurrences, source, rulesOf }: Code,
  { symbol, scope }: Candidate,
  isGone: IsGone,
): Hold | undefined {
  const isOwn = graph.symbolsNamed(symbol.name).every((each) => isInside(each, symbol));
  const site = occurrences.linesWith(symbol.name, scope === "file" ? symbol.path : undefined).find((each) => {
    const text = source.lineAt(each);
    if (isGone(each)) return false;
    if (isOwn && hasSeveralWords(symbol.name)) return true;
    return COMMENT.test(text) ? rulesOf(each.path)?.directive?.test(text) : isOwn && each.path === symbol.path;
  });
  return site && { reason: COMMENT.test(source.lineAt(site)) ? "comment" : "mentioned", evidence: site };
}

function siteOf({ path, line }: Evidence | SymbolNode): Evidence {
  return { path, line };
}
