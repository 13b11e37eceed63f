/**
 * The tables on disk.
 *
 * Invariant: they take their names only once all are whole, and replace nothing but the tables of an earlier export.
 */
import { randomUUID } from "node:crypto";
import { lstatSync } from "node:fs";
import { type FileHandle, mkdir, open, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { PortolanError } from "../../../base/errors.ts";
import { asCell } from "./cells.ts";
import type { ExportCsvResult } from "./result.ts";

/** The columns that start with a colon are those that Neo4j's importer asks for. */
const COLUMNS = {
  nodes: [
    "repository",
    "commit",
    "id",
    "kind",
    "name",
    "path",
    "line",
    "startLine",
    "endLine",
    "role",
    "language",
    ":ID",
    ":LABEL",
  ],
  edges: [
    "repository",
    "commit",
    "kind",
    "source",
    "target",
    "targetRepository",
    "path",
    "line",
    "via",
    "version",
    "scope",
    "note",
    ":START_ID",
    ":END_ID",
    ":TYPE",
  ],
  unresolved: ["repository", "commit", "kind", "source", "name", "path", "line"],
} as const;
const TABLES = ["nodes", "edges", "unresolved"] as const;

type Table = (typeof TABLES)[number];
export type Row<Name extends Table> = { readonly [Column in (typeof COLUMNS)[Name][number]]?: string | number };
export type TableRows = { readonly [Name in Table]: readonly Row<Name>[] };

interface Draft {
  readonly table: Table;
  readonly file: string;
  readonly temporary: string;
  readonly handle: FileHandle;
  rows: number;
  unwritten: string;
}

/** Most files give a few rows, and each write waits for another thread. */
const CHARACTERS_PER_WRITE = 2 ** 20;
/** DuckDB decides from the first rows whether a file has quotes, so all text has them. */
const FORMAT = { quoted_string: true, cast: { string: asCell } };

/** Drafts count too. */
export function isTableFile(name: string): boolean {
  return TABLES.some((table) => name === `${table}.csv` || name.startsWith(`.${table}.csv.`));
}

export class TableFiles {
  readonly #folder: string;
  readonly #drafts: Draft[] = [];

  private constructor(folder: string) {
    this.#folder = folder;
  }

  static async open(folder: string): Promise<TableFiles> {
    const tables = new TableFiles(folder);
    try {
      await tables.#writing(() => tables.#start());
    } catch (error) {
      await tables.close();
      throw error;
    }
    return tables;
  }

  append(rows: TableRows): Promise<void> {
    return this.#writing(async () => {
      for (const draft of this.#drafts) {
        const { table } = draft;
        draft.unwritten += stringify([...rows[table]], { ...FORMAT, columns: COLUMNS[table] });
        draft.rows += rows[table].length;
        if (draft.unwritten.length >= CHARACTERS_PER_WRITE) await flush(draft);
      }
    });
  }

  finish(): Promise<ExportCsvResult["tables"]> {
    return this.#writing(async () => {
      for (const draft of this.#drafts) await flush(draft);
      for (const { handle } of this.#drafts) await handle.close();
      for (const { temporary, file } of this.#drafts) await rename(temporary, file);
      return this.#drafts.map(({ file, rows }) => ({ file, rows }));
    });
  }

  /** Removes what was not finished. */
  async close(): Promise<void> {
    await Promise.allSettled(this.#drafts.map(({ handle }) => handle.close()));
    for (const { temporary } of this.#drafts) await rm(temporary, { force: true });
  }

  async #start(): Promise<void> {
    await mkdir(this.#folder, { recursive: true });
    for (const table of TABLES) {
      const [file, header] = [join(this.#folder, `${table}.csv`), stringify([[...COLUMNS[table]]])];
      if (!(await isReplaceable(file, header)))
        throw new PortolanError(`${file} is not a table of an earlier export; move it, or choose another folder`);
      const temporary = join(this.#folder, `.${table}.csv.${randomUUID()}`);
      const handle = await open(temporary, "ax");
      this.#drafts.push({ table, file, temporary, handle, rows: 0, unwritten: header });
    }
  }

  async #writing<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Error && "syscall" in error)) throw error;
      throw new PortolanError(`cannot write to ${this.#folder}: ${error.message}`, { cause: error });
    }
  }
}

async function flush(draft: Draft): Promise<void> {
  await draft.handle.appendFile(draft.unwritten);
  draft.unwritten = "";
}

async function isReplaceable(file: string, header: string): Promise<boolean> {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return !stats;
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(header.length)).finally(() => handle.close());
  return buffer.toString() === header;
}
