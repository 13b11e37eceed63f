/** Masks every string in plain data, such as the result of an operation. */
import { maskAnyText } from "./mask.ts";

/** A secret has a format, which is long, or stands beside a name, from which something parts it. */
const MAY_HOLD_SECRET = /[\s=:'"<]|(?<![\w-])[\w-]{20}/;

/** Gives the very same value when there is nothing to mask, and never changes it. */
export async function maskData<T>(data: T): Promise<T> {
  // Keys and ids recur thousands of times in a large result, so each is looked at once.
  const texts = new Set<string>();
  collect(data, texts);
  const changes = new Map<string, string>();
  for (const text of texts) {
    if (!MAY_HOLD_SECRET.test(text)) continue;
    const masked = await maskAnyText(text);
    if (masked !== text) changes.set(text, masked);
  }
  return changes.size === 0 ? data : (changed(data, changes) as T);
}

function collect(value: unknown, texts: Set<string>): void {
  if (typeof value === "string") {
    texts.add(value);
  } else if (Array.isArray(value)) {
    if (isCommand(value)) texts.add(value.join(" "));
    for (const item of value) collect(item, texts);
  } else if (typeof value === "object" && value !== null) {
    for (const key in value) {
      texts.add(key);
      collect(value[key as keyof typeof value], texts);
    }
  }
}

function changed(value: unknown, changes: ReadonlyMap<string, string>): unknown {
  if (typeof value === "string") return changes.get(value) ?? value;
  if (Array.isArray(value)) {
    const line = isCommand(value) ? changes.get(value.join(" ")) : undefined;
    const items = value.map((item) => changed(item, changes));
    return line === undefined ? items : withStarsOf(line, items as string[]);
  }
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map((entry) => entry.map((part) => changed(part, changes))));
}

/** In `["--password", "…"]` the name and the secret are different strings. */
function isCommand(items: readonly unknown[]): items is string[] {
  return items.every((item) => typeof item === "string") && items.some((word) => word.startsWith("-"));
}

function withStarsOf(line: string, words: readonly string[]): string[] {
  let start = 0;
  return words.map((word) => {
    const masked = word.replace(/./gs, (character, at: number) => (line[start + at] === "*" ? "*" : character));
    start += word.length + 1;
    return masked;
  });
}
