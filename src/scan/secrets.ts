/**
 * Masks known kinds of secret in text that is bound for a model or an agent. It knows formats, not passwords.
 *
 * Invariant: each masked character becomes one `*`, so lines and columns keep their numbers.
 */
import type { SecretLintRuleContext, SecretLintSourceCode } from "@secretlint/types";

/** Formats that secretlint's preset lacks: AWS key ids, Google API keys, live Stripe keys and JSON Web Tokens. */
const TOKEN =
  /\b(?:A[KS]IA[A-Z0-9]{16}\b|AIza[\w-]{35}|[rs]k_live_\w{20,}|(?<!-)eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,})/g;
/** Unlike the preset's pattern, this takes in keys that are encrypted, commented out or split over string literals. */
const KEY_BLOCK = /(?<=PRIVATE KEY(?: BLOCK)?-----)(?:(?!-----)[\s\S])+(?=-----END|$)/g;
const KEY_MATERIAL = /[A-Za-z0-9+/]{60}/;
const URL_PASSWORD = /^([\w+:]+:\/\/[^:/]+:)([^@]+)/;

/** Give it a whole file where you can: the middle of a private key cannot be recognised alone. */
export async function maskSecrets(text: string): Promise<string> {
  let masked = text.includes("PRIVATE KEY") ? text.replace(KEY_BLOCK, maskKey) : text;
  for (const secret of await findSecrets(masked)) masked = masked.replaceAll(secret, () => maskValue(secret));
  return masked.replace(TOKEN, stars);
}

/**
 * Runs secretlint's rules without its engine, whose profiler keeps a record of every run and slows with each.
 * It collects the values that they report, since some rules get the range wrong.
 */
async function findSecrets(content: string): Promise<string[]> {
  const { rules } = await import("@secretlint/secretlint-rule-preset-recommend");
  const found = new Set<string>();
  const context: SecretLintRuleContext = {
    sharedOptions: {},
    createTranslator: () => (messageId, data) => ({ message: "", messageId: String(messageId), data }),
    report({ message, range }) {
      const length = range[1] - range[0];
      const value = Object.values(message.data ?? {}).find(
        (item) => typeof item === "string" && item.length === length,
      );
      found.add(typeof value === "string" ? value : content.slice(...range));
    },
    ignore() {},
  };
  // Only the filter that obeys `secretlint-disable` comments needs more of a source than this.
  const source = { content, filePath: "", ext: "" } as SecretLintSourceCode;
  for (const rule of rules) {
    if (!rule.meta.id.endsWith("filter-comments")) await rule.create(context, {}).file?.(source);
  }
  return [...found].sort((left, right) => right.length - left.length);
}

/** Code that only names the two markers, as a parser of keys does, is left alone. */
function maskKey(block: string): string {
  return KEY_MATERIAL.test(block) ? block.replace(/(?<!\\)[A-Za-z0-9+/=]{2,}/g, stars) : block;
}

function maskValue(secret: string): string {
  if (!URL_PASSWORD.test(secret)) return stars(secret);
  return secret.replace(URL_PASSWORD, (_, start: string, password: string) => start + stars(password));
}

function stars(text: string): string {
  return text.replace(/[^\n]/g, "*");
}
