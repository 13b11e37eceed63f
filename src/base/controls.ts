/** Keeps line breaks and tabs. Any other control character could be a command to whatever shows the text. */
export function withoutControls(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

/** For a path or a name in a prompt, where it must not start a line of its own. */
export function onOneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, "\uFFFD");
}
