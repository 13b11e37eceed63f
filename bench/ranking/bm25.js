/** The baseline: SQLite's BM25 over the path and text of each file, with identifiers split and words stemmed. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";

/** Returns a function from a question and a count to the best paths. */
export function bm25Ranker(root, paths) {
  const database = new DatabaseSync(":memory:");
  database.exec("CREATE VIRTUAL TABLE files USING fts5(path UNINDEXED, words, tokenize = porter)");
  const insert = database.prepare("INSERT INTO files VALUES (?, ?)");
  for (const path of paths) insert.run(path, wordsOf(`${path} ${readFileSync(join(root, path), "utf8")}`).join(" "));
  const search = database.prepare("SELECT path FROM files WHERE files MATCH ? ORDER BY rank LIMIT ?");
  return (question, count) => {
    const query = [...new Set(wordsOf(question))].map((word) => `"${word}"`).join(" OR ");
    return query ? search.all(query, count).map(({ path }) => path) : [];
  };
}

function wordsOf(text) {
  const split = text.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, " ");
  return split.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
