/** Reads the fingerprints of functions from the index. It caches, so make one for each transaction. */
import { getOrMake } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import { symbolId } from "../graph/ids.ts";
import {
  type Fingerprint,
  unpackFingerprints,
  unpackWordings,
  type Wording,
} from "../syntax/fingerprints/fingerprints.ts";
import type { Database } from "./database.ts";
import { KEYS_PER_FILE } from "./schema.ts";

export class StoredFingerprints {
  private readonly db: Database;
  private readonly fingerprints = new Map<RepoPath, readonly Fingerprint[]>();
  private readonly wordings = new Map<RepoPath, ReturnType<typeof unpackWordings> | undefined>();

  constructor(db: Database) {
    this.db = db;
  }

  fingerprintsIn(path: RepoPath): readonly Fingerprint[] {
    return getOrMake(this.fingerprints, path, () => {
      const bytes = this.partOf(path, "fingerprints");
      return bytes ? unpackFingerprints(bytes) : [];
    });
  }

  wordingAt(path: RepoPath, index: number): Wording | undefined {
    return getOrMake(this.wordings, path, () => {
      const bytes = this.partOf(path, "wordings");
      return bytes && unpackWordings(bytes);
    })?.(index);
  }

  idAt(path: RepoPath, index: number): string | undefined {
    const sql = `SELECT qualifiedName FROM files JOIN symbols ON key = id * ${KEYS_PER_FILE} + ? WHERE path = ?`;
    const row = this.db.get<{ qualifiedName: string }>(sql, index, path);
    return row && symbolId(path, row.qualifiedName);
  }

  private partOf(path: RepoPath, part: "fingerprints" | "wordings"): Uint8Array | undefined {
    const sql = `SELECT ${part} AS part FROM files JOIN contents ON key = content WHERE path = ?`;
    return this.db.get<{ part: Uint8Array | null }>(sql, path)?.part ?? undefined;
  }
}
