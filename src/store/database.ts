/** A SQLite connection with cached statements: Node's own module where it has one, else the same API from a package. */
import type { DatabaseSync } from "@photostructure/sqlite";

export type SqlValue = string | number | Uint8Array | null;

type Connection = InstanceType<typeof DatabaseSync>;
type Statement = ReturnType<Connection["prepare"]>;

const ROWS_PER_INSERT = [64, 8, 1];
/** An array that never had any bytes has no address, and Node 22 binds that as NULL. */
const EMPTY_BLOB = Buffer.allocUnsafeSlow(1).subarray(0, 0);

export class Database {
  private readonly connection: Connection;
  private readonly statements = new Map<string, Statement>();

  private constructor(connection: Connection) {
    this.connection = connection;
  }

  static async open(file: string): Promise<Database> {
    const driver = builtInDriver() ?? (await import("@photostructure/sqlite"));
    return new Database(new driver.DatabaseSync(file));
  }

  exec(sql: string): void {
    this.connection.exec(sql);
  }

  run(sql: string, ...params: readonly SqlValue[]): void {
    this.prepare(sql).run(...params.map(bindable));
  }

  get<Row>(sql: string, ...params: readonly SqlValue[]): Row | undefined {
    // Reading to the end leaves no statement open to hold an old view of the database.
    return this.all<Row>(sql, ...params)[0];
  }

  all<Row>(sql: string, ...params: readonly SqlValue[]): Row[] {
    return this.prepare(sql).all(...params) as Row[];
  }

  /** `values` holds one row after another. Many rows go to a statement, which is several times faster than one. */
  insertAll(table: string, columns: number, values: readonly SqlValue[]): void {
    let start = 0;
    for (const rows of ROWS_PER_INSERT) {
      const length = rows * columns;
      if (values.length - start < length) continue;
      const row = `(${"?,".repeat(columns - 1)}?)`;
      const sql = `INSERT OR REPLACE INTO ${table} VALUES ${`${row},`.repeat(rows - 1)}${row}`;
      for (; start + length <= values.length; start += length) this.run(sql, ...values.slice(start, start + length));
    }
  }

  /** The package keeps the file open until the statements have been collected as garbage. */
  close(): void {
    this.statements.clear();
    this.connection.close();
  }

  private prepare(sql: string): Statement {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

function bindable(value: SqlValue): SqlValue {
  return value instanceof Uint8Array && value.length === 0 ? EMPTY_BLOB : value;
}

/** The two drivers agree on SQLite's messages, but only one gives its result code with every error. */
export function failureOf(error: unknown): "busy" | "damaged" | "other" | undefined {
  if (!(error instanceof Error && "code" in error && error.code === "ERR_SQLITE_ERROR")) return undefined;
  if (/is locked/.test(error.message)) return "busy";
  return /malformed|not a database/.test(error.message) ? "damaged" : "other";
}

/** Loading it prints a warning that the module is experimental, which is nothing a user can act on. */
function builtInDriver(): { readonly DatabaseSync: typeof DatabaseSync } | undefined {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule("node:sqlite") as ReturnType<typeof builtInDriver>;
  } finally {
    process.emitWarning = emitWarning;
  }
}
