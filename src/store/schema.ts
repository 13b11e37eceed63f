/**
 * The tables of an index.
 *
 * A node's key is its file's id times `KEYS_PER_FILE`, plus its place in the file's outline; the file itself is at
 * place 0. So a file's rows lie together, and an edit that keeps its interface keeps the keys that others point to.
 */
import { DAMAGE_SCHEMA } from "./damage-table.ts";
import { SEARCH_SCHEMA } from "./search-index.ts";
import { SET_IMPORTS_SCHEMA } from "./set-imports.ts";
import { STALE_SCHEMA } from "./stale-table.ts";

export const KEYS_PER_FILE = 2 ** 20;
/** The routes that a file declares take the places from this one on. */
export const FIRST_ROUTE = 2 ** 19;

/** Rows whose source lies in another file than their evidence, such as an `impl` of a type from elsewhere. */
export const IS_ASTRAY = "source >> 20 != file";

export const TABLES = `
  CREATE TABLE meta (stamp TEXT NOT NULL, root TEXT NOT NULL);

  -- Skipped files have no content.
  CREATE TABLE files (
    id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, stamp TEXT, skipped TEXT,
    hash TEXT, content TEXT, role TEXT, language TEXT, lineCount INTEGER
  );
  CREATE TABLE contents (
    key TEXT NOT NULL UNIQUE, interfaceHash TEXT, modulesHash TEXT, mentions BLOB,
    outline BLOB, body BLOB, unboundWords BLOB, terms BLOB NOT NULL
  );
  CREATE TABLE fingerprints (key TEXT NOT NULL UNIQUE, fingerprints BLOB NOT NULL, wordings BLOB NOT NULL);
  CREATE TABLE published (key TEXT, file INTEGER, PRIMARY KEY (key, file)) WITHOUT ROWID;
  -- A part is one of PARTS.
  CREATE TABLE lookups (file INTEGER, part INTEGER, hashes BLOB NOT NULL, PRIMARY KEY (file, part));
  CREATE TABLE sharedLookups (id INTEGER PRIMARY KEY, hashes BLOB NOT NULL);
  -- See word-list.ts. With the unbound words of its content, these are all that a file has.
  CREATE TABLE unresolvedWords (file INTEGER PRIMARY KEY, words BLOB NOT NULL);
  CREATE TABLE diagnostics (
    file INTEGER NOT NULL, part INTEGER NOT NULL, isManifest INTEGER NOT NULL, line INTEGER NOT NULL, message TEXT NOT NULL
  );

  -- See symbol-traits.ts for the traits.
  CREATE TABLE symbols (
    key INTEGER PRIMARY KEY, parent INTEGER NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL, qualifiedName TEXT NOT NULL,
    line INTEGER NOT NULL, startLine INTEGER NOT NULL, signatureEndLine INTEGER NOT NULL, endLine INTEGER NOT NULL,
    docStartLine INTEGER, docEndLine INTEGER, bodyColumn INTEGER, traits INTEGER NOT NULL, fixture TEXT
  );
  -- An edge's kind is its place in EDGE_KINDS. Lines, and the keys of receivers, are joined by commas.
  CREATE TABLE edges (
    source INTEGER, kind INTEGER, target INTEGER, file INTEGER, lines TEXT NOT NULL, callsUp INTEGER NOT NULL, via TEXT,
    onSelf INTEGER NOT NULL, receivers TEXT, PRIMARY KEY (source, kind, target, file)
  ) WITHOUT ROWID;
  -- An outcome is its place in OUTCOMES.
  CREATE TABLE unboundReferences (
    source INTEGER, kind INTEGER, outcome INTEGER, name TEXT, file INTEGER, package TEXT, lines TEXT NOT NULL,
    PRIMARY KEY (source, kind, outcome, name, file)
  ) WITHOUT ROWID;

  -- By the key of a content: the frameworks that it turns on, and its program if wiring has needed that.
  CREATE TABLE frameworkUses (key TEXT PRIMARY KEY, frameworks TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE programs (key TEXT NOT NULL UNIQUE, bytes BLOB NOT NULL);
  CREATE TABLE wires (file INTEGER PRIMARY KEY, setting TEXT NOT NULL, isWired INTEGER NOT NULL, lookups BLOB, wires TEXT);
  -- A route is also a symbol. Its details are JSON.
  CREATE TABLE routes (key INTEGER PRIMARY KEY, details TEXT NOT NULL);
  CREATE TABLE wiringGaps (path TEXT NOT NULL, line INTEGER NOT NULL, message TEXT NOT NULL);
  ${SEARCH_SCHEMA}
  ${DAMAGE_SCHEMA}
  ${SET_IMPORTS_SCHEMA}
  ${STALE_SCHEMA}
`;

/** Built once the first load is done, which is quicker than keeping them up to date through it. */
export const INDEXES = `
  CREATE INDEX IF NOT EXISTS publishedByFile ON published (file);
  CREATE INDEX IF NOT EXISTS diagnosticsByFile ON diagnostics (file);
  CREATE INDEX IF NOT EXISTS renamingsByFile ON renamings (file);
  CREATE INDEX IF NOT EXISTS tiesByFile ON ties (file);
  CREATE INDEX IF NOT EXISTS symbolsByName ON symbols (name);
  CREATE INDEX IF NOT EXISTS symbolsAstray ON symbols (parent) WHERE parent >> 20 != key >> 20;
  CREATE INDEX IF NOT EXISTS edgesByTarget ON edges (target, kind);
  CREATE INDEX IF NOT EXISTS edgesAstray ON edges (file) WHERE ${IS_ASTRAY};
  CREATE INDEX IF NOT EXISTS edgesWired ON edges (via) WHERE via IS NOT NULL;
  CREATE INDEX IF NOT EXISTS importersOfSet ON setImports (fileSet);
  CREATE INDEX IF NOT EXISTS unboundAstray ON unboundReferences (file) WHERE ${IS_ASTRAY};
  CREATE INDEX IF NOT EXISTS unresolvedByName ON unboundReferences (kind, name) WHERE outcome = 0;
`;

export function nodeKey(fileId: number, index: number): number {
  return fileId * KEYS_PER_FILE + index;
}

export function keyRange(fileId: number): [first: number, last: number] {
  return [nodeKey(fileId, 0), nodeKey(fileId + 1, 0) - 1];
}

export function fileIdOf(key: number): number {
  return Math.floor(key / KEYS_PER_FILE);
}
