/** Matching text as it was typed. */

export function nativeLiteral(text: string, ignoresCase: boolean): RegExp {
  return new RegExp(text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"), ignoresCase ? "iu" : "");
}

export function hasCapital(text: string): boolean {
  return /\p{Lu}/u.test(text);
}
