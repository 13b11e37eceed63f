import { createHash } from "node:crypto";

const ID_BYTES = 6;

/** For what is stored once for many files. It is a hash, so that every thread gives the same content the same id. */
export function idOf(content: string | Uint32Array): number {
  return createHash("sha256").update(content).digest().readUIntBE(0, ID_BYTES);
}
