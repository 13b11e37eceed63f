/** Finds secrets that can be told by their own look, such as a GitHub token or a private key. */
import type { SecretLintRuleContext, SecretLintSourceCode } from "@secretlint/types";
import { matchesIn, type Span, spanAt } from "./spans.ts";

/** Formats that secretlint's preset lacks: AWS key ids, Google API keys, live Stripe keys and JSON Web Tokens. */
const TOKEN =
  /\b(?:A[KS]IA[A-Z0-9]{16}\b|AIza[\w-]{35}|[rs]k_live_\w{20,}|(?<!-)eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,})/g;
/**
 * A private key's opening marker, any headers, then its lines of base64 up to the closing marker or else the last full
 * line. Unlike the preset's pattern, it takes in keys that are encrypted, commented out or split over string literals.
 */
const BETWEEN_LINES = String.raw`(?:\\[rn]|[^A-Za-z0-9-]){0,100}?`;
const KEY_HEADERS = String.raw`(?:${BETWEEN_LINES}[A-Z][\w-]+: [^\n\\]{0,100}(?=[\n\\]))`;
const KEY_LINE = `(?:${BETWEEN_LINES}[A-Za-z0-9+/]{40,}=*)`;
const PRIVATE_KEY = new RegExp(
  `(PRIVATE KEY(?: BLOCK)?-----${KEY_HEADERS}{0,4})(${KEY_LINE}(?:[^-]{0,20000}(?=-----END)|${KEY_LINE}*))`,
  "g",
);
/** Quotes, operators and escapes between the lines stay, so that the code around the key can still be read. */
const KEY_DATA = /(?<!\\)[A-Za-z0-9+/=]{3,}/g;
/** These rules find what the patterns here, and those for URLs, find with a closer fit. */
const UNUSED_RULE = /-(filter-comments|privatekey|basicauth|database-connection-string)$/;
const LONG_WORD = /(?<![\w-])[\w-]{24,}/g;

type Linter = (content: string) => Set<string>;

let linter: Promise<Linter> | undefined;

export async function secretsByFormat(text: string): Promise<Span[]> {
  const spans = matchesIn(text, TOKEN).map((token) => spanAt(token.index, token[0]));
  for (const { index, 1: opening = "", 2: body = "" } of matchesIn(text, PRIVATE_KEY))
    for (const data of body.matchAll(KEY_DATA)) spans.push(spanAt(index + opening.length + data.index, data[0]));
  if (!mayHoldToken(text)) return spans;
  linter ??= loadLinter();
  for (const secret of (await linter)(text))
    for (let at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + secret.length))
      spans.push(spanAt(at, secret));
  return spans;
}

/** Most answers hold only names and paths, and loading the rules would be a good part of their time. */
function mayHoldToken(text: string): boolean {
  if (/\bSG\.|\/services\/T/.test(text)) return true;
  return (text.match(LONG_WORD) ?? []).some((word) => /\d|^[a-z]+[_-].*([A-Z]|[a-z]{20})/.test(word));
}

/**
 * Runs secretlint's rules without its engine, whose profiler keeps a record of every run and slows with each.
 * It collects the values that they report, since some rules get the range wrong.
 */
async function loadLinter(): Promise<Linter> {
  const { rules } = await import("@secretlint/secretlint-rule-preset-recommend");
  let scan = { content: "", found: new Set<string>() };
  const context: SecretLintRuleContext = {
    sharedOptions: {},
    createTranslator: () => (messageId, data) => ({ message: "", messageId: String(messageId), data }),
    report({ message, range }) {
      const length = range[1] - range[0];
      const value = Object.values(message.data ?? {}).find(
        (item) => typeof item === "string" && item.length === length,
      );
      if (length > 0) scan.found.add(typeof value === "string" ? value : scan.content.slice(...range));
    },
    ignore() {},
  };
  const checks = rules.filter(({ meta }) => !UNUSED_RULE.test(meta.id)).map((rule) => rule.create(context, {}));
  return (content) => {
    scan = { content, found: new Set() };
    // Only the filter that obeys `secretlint-disable` comments needs more of a source, and only a `.p12` file is awaited.
    const source = { content, filePath: "", ext: "" } as SecretLintSourceCode;
    for (const check of checks) void check.file?.(source);
    return scan.found;
  };
}
