/** Reads the fingerprints of functions from the index. It caches, so make one for each transaction. */
import { getOrMake } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import { symbolId } from "../graph/ids.ts";
import { WorkNeeded } from "../graph/work-needed.ts";
import type { Database } from "../store/database.ts";
import { FingerprintTable } from "../store/fingerprint-table.ts";
import {
  type Fingerprint,
  unpackFingerprints,
  unpackWordings,
  type Wording,
} from "../syntax/fingerprints/fingerprints.ts";

export class StoredFingerprints {
  private readonly table: FingerprintTable;
  private readonly fingerprints = new Map<RepoPath, readonly Fingerprint[]>();
  private readonly wordings = new Map<RepoPath, ReturnType<typeof unpackWordings> | undefined>();

  constructor(db: Database) {
    this.table = new FingerprintTable(db);
  }

  prepare(paths: readonly RepoPath[]): void {
    const fingerprints = this.table.lacking(paths);
    if (fingerprints.length > 0) throw new WorkNeeded({ fingerprints });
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
    const qualifiedName = this.table.qualifiedNameAt(path, index);
    return qualifiedName === undefined ? undefined : symbolId(path, qualifiedName);
  }

  private partOf(path: RepoPath, part: "fingerprints" | "wordings"): Uint8Array | undefined {
    const bytes = this.table.partOf(path, part);
    if (!bytes) this.prepare([path]);
    return bytes;
  }
}
