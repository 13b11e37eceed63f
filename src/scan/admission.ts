/** Decides from a file's text whether it is worth indexing. */

export function reasonToSkip(text: string): string | undefined {
  return text.includes("\0") ? "binary" : undefined;
}
