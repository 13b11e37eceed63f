/**
 * Sets the calls of an exported graph against a compiler's, line by line.
 *
 * A site is `{ place, name, verdict, targets }`, and places and targets are `path:line`. An `internal` site leads to
 * any one of its targets, an `external` one out of the repository, and of an `unjudged` one nothing is known.
 */
export function score(sites, graph, paths) {
  const expected = groupByPlace(sites);
  const claimed = groupByPlace(claimsOf(graph, new Set(paths)));
  const tally = { right: [], missed: [], wrong: [], excused: [] };
  for (const place of new Set([...expected.keys(), ...claimed.keys()]))
    scoreLine(expected.get(place) ?? [], claimed.get(place) ?? [], tally);
  return tally;
}

function scoreLine(sites, allClaims, { right, missed, wrong, excused }) {
  const claims = distinct(allClaims, ({ target }) => target);
  const calls = distinct(
    sites.filter(({ verdict }) => verdict === "internal"),
    ({ targets }) => targets.join(),
  );
  const unpaired = new Set(claims);
  // The call with the fewest right answers chooses first.
  for (const call of calls.sort((left, other) => left.targets.length - other.targets.length)) {
    const claim = [...unpaired].find(({ target }) => call.targets.includes(target));
    (unpaired.delete(claim) ? right : missed).push(call);
  }

  const excuses = new Set(sites.filter(({ verdict }) => verdict === "unjudged"));
  const judgedNames = new Set(sites.filter((site) => !excuses.has(site)).map(({ name }) => name));
  const isLineUnjudged = sites.length > 0 && judgedNames.size === 0;
  for (const claim of unpaired) {
    if (calls.some(({ targets }) => targets.includes(claim.target))) continue;
    const left = [...excuses];
    const excuse = left.find(({ name }) => name === claim.name) ?? (judgedNames.has(claim.name) ? undefined : left[0]);
    (isLineUnjudged || excuses.delete(excuse) ? excused : wrong).push(claim);
  }
}

function claimsOf({ nodes, edges }, paths) {
  const nodeOf = new Map(nodes.map((node) => [node.id, node]));
  return edges.flatMap(({ kind, to, evidence }) => {
    const target = nodeOf.get(to);
    if (kind !== "calls" || !target.path) return [];
    return evidence
      .filter(({ path }) => paths.has(path))
      .map(({ path, line }) => ({
        place: `${path}:${line}`,
        name: target.name,
        target: `${target.path}:${target.line}`,
      }));
  });
}

function groupByPlace(items) {
  const groups = new Map();
  for (const item of items) groups.set(item.place, [...(groups.get(item.place) ?? []), item]);
  return groups;
}

function distinct(items, keyOf) {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
