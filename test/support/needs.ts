/** Checks a whole index against what a question would have linked in it, had every file been stale. */
import { int32sOf } from "../../src/base/int32s.ts";
import { linkForEdgesFrom, linkForEdgesTo } from "../../src/indexing/needs.ts";
import { StaleLinks } from "../../src/indexing/stale-links.ts";
import { libraryCallsOf } from "../../src/query/library-calls.ts";
import { StoredGraph } from "../../src/store/stored-graph.ts";

class Recorder extends StaleLinks {
  /** Gives the paths that would have been linked. */
  record(ask) {
    this.asked = new Set();
    ask(this);
    return this.asked;
  }

  link(paths) {
    for (const path of paths) this.asked.add(path);
  }
}

/** One line for each edge or unbound call that such a question would have missed. */
export function missedOnDemand(store) {
  return store.withRollback(async () => {
    store.db.exec("INSERT OR IGNORE INTO stale SELECT id FROM files");
    const [graph, links] = [new StoredGraph(store.db), new Recorder(store.db, undefined, {})];
    // For the calls of a module itself, all files are linked.
    const ofMembers = Object.create(graph);
    ofMembers.externalCallsOf = (owner, member) => (member ? graph.externalCallsOf(owner, member) : []);
    const [known, missed] = [new Map(), []];
    const check = (question, ask, sites) => {
      if (!known.has(question)) known.set(question, links.record(ask));
      for (const { path, line } of sites)
        if (!known.get(question).has(path)) missed.push(`${question}: ${path}:${line}`);
    };
    const checkFrom = (id, sites) => check(`from ${id}`, () => linkForEdgesFrom(links, graph, id), sites);
    const checkNamed = (name, sites) => check(`named ${name}`, () => links.linkMentioning(links.namesFor(name)), sites);

    for (const { path } of graph.files()) {
      for (const { kind, from, to, via, evidence } of graph.edgesIn(path)) {
        if (via && via !== "channel") continue;
        checkFrom(from, evidence);
        check(`${kind} ${to}`, () => linkForEdgesTo(links, graph, to, [kind]), evidence);
        check(`to ${to}`, () => linkForEdgesTo(links, graph, to), evidence);
      }
      for (const { kind, outcome, from, name, evidence } of graph.unboundReferencesIn(path)) {
        if (kind !== "requests") checkFrom(from, evidence);
        if (kind === "calls" && outcome === "unresolved") checkNamed(name, evidence);
      }
      for (const symbol of graph.symbolsIn(path)) checkNamed(symbol.name, libraryCallsOf(ofMembers, symbol));
    }
    const sql =
      "SELECT path, words, mentions FROM unresolvedWords JOIN files ON id = file JOIN contents ON key = content";
    for (const { path, words, mentions } of store.db.all(sql)) {
      const [numbers, names] = [int32sOf(words), int32sOf(mentions)];
      if (numbers.some((hash, at) => at % 2 === 0 && !names.includes(hash))) missed.push(`a word in ${path}`);
    }
    return missed;
  }, {});
}
