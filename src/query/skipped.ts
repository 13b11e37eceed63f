/** Which of the files that the index leaves out may hold text. */
import { targetOfLink } from "../scan/snapshot.ts";

export interface SkippedFile {
  readonly path: string;
  readonly reason: string;
}

/** A large one is skipped for its size, before it can be found to be binary. */
const MEDIA =
  /\.(?:png|jpe?g|gif|webp|avif|bmp|tiff?|ico|icns|psd|mp[34]|mov|webm|wav|ogg|flac|[ot]tf|woff2?|pdf|zip|gz|jar)$/i;

export function isBinary({ path, reason }: SkippedFile): boolean {
  return reason === "binary" || (reason.startsWith("larger than") && MEDIA.test(path));
}

export function isLink({ reason }: SkippedFile): boolean {
  return targetOfLink(reason) !== undefined;
}
