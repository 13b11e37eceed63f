/** Finds the value where a name is itself data: `{name: DB_PASSWORD, value: …}`, and XML's elements and properties. */
import { secretLiteralsAt } from "./assignments.ts";
import type { Mention } from "./mention.ts";
import type { SecretName } from "./names.ts";
import { allowsUnquoted, type ScannedText } from "./source.ts";
import { endOfMatch, matchAt, type Span, spanAt } from "./spans.ts";
import { judged } from "./unquoted.ts";
import { secretIn } from "./values.ts";
import { scalarAt } from "./yaml.ts";

const NAME_KEY = String.raw`\b(?:\w{0,12}[nN]ame|\w{0,12}[kK]ey)`;
const IS_NAME = new RegExp(String.raw`(?:${NAME_KEY}["']?[ \t]*(?:[:=>]|=>)[ \t]*["']?(?:\w+[:/])*|^\s*variable\s+")$`);
const VALUE_KEY = /(?<![\w-])(?:\w{0,12}[vV]alue|[dD]efault)["']?[ \t]*(?:=>|[:=])[ \t]*/;
/** The end of a mapping or tag, the next item of a list, or the next name. */
const END_OF_RECORD = new RegExp(String.raw`(?<!\})\}(?!\})|[>)]|\n\s*- |\n\n|${NAME_KEY}["']?[ \t]*[:=]`);
const START_OF_RECORD = /^.*(?:\{|<|\(|(?:^|\n) *- )/s;
const REACH = 400;

const CONTENT = String.raw`(\s*(?:<!\[CDATA\[)?)((?<=\[)[^]{0,5000}?(?=\]\]>)|[^<]{0,5000}(?=<\/))`;
const OWN_CONTENT = new RegExp(`((?:\\s[^<>]{0,200})?>)${CONTENT}`, "y");
/** `<property name="…">`, `<name>…</name><value>` and a property list's `<key>…</key><string>`. */
const PAIRED_CONTENT = new RegExp(
  String.raw`((?:["'][^<>]{0,200}(?<!\/)>|<\/[\w:-]+>(?=\s*<))(?:\s*<(?:[\w-]*value|string)>)?)${CONTENT}`,
  "iy",
);

export function pairedValues(mention: Mention, source: ScannedText): Span[] {
  const { text } = source;
  const { before, name, start, end, written } = mention;
  if (/<(?:\w+:)?$/.test(before)) {
    const content = contentAt(OWN_CONTENT, text, end);
    const isClosed = content && text.slice(content.end, content.end + REACH).includes(`${written}>`);
    return isClosed ? secretIn(content, name, source) : [];
  }
  // `"password": { "value": … }`
  const opened = endOfMatch(/["']?[ \t]*[:=][ \t]*\{(?!\{)/y, text, end);
  if (opened !== undefined) return valueIn(recordFrom(opened, text), name, source);
  if (!IS_NAME.test(before)) return [];
  const content = /<[^>]*(?:>[^<>]*|\s(?:name|key)=["'][^"']*)$/i.test(before)
    ? contentAt(PAIRED_CONTENT, text, end)
    : undefined;
  if (content) return secretIn(content, name, source);
  const after = recordFrom(end, text);
  if (VALUE_KEY.test(text.slice(after.start, after.end))) return valueIn(after, name, source);
  if (!allowsUnquoted(source) && !/[{<]/.test(text.slice(Math.max(0, start - REACH), start))) return [];
  const from = Math.max(0, start - REACH);
  const opening = START_OF_RECORD.exec(text.slice(from, start))?.[0];
  return opening === undefined ? [] : valueIn({ start: from + opening.length, end: start }, name, source);
}

function recordFrom(start: number, text: string): Span {
  const rest = text
    .slice(start, start + REACH)
    .replace(/"[^"\n]*\s[^"\n=:]*"(?=[,\n])|\([^()\n]*\)/g, (it) => "_".repeat(it.length));
  const length = rest.search(END_OF_RECORD);
  return { start, end: start + (length < 0 ? rest.length : length) };
}

function valueIn(record: Span, name: SecretName, source: ScannedText): Span[] {
  const { text } = source;
  const key = VALUE_KEY.exec(text.slice(record.start, record.end));
  if (!key) return [];
  const start = record.start + key.index + key[0].length;
  const quoted = secretLiteralsAt(start, name, source);
  if (quoted.length > 0 || !allowsUnquoted(source)) return quoted;
  const isOwnLine = /(?:^|\n)[ \t-]*$/.test(
    text.slice(Math.max(0, record.start + key.index - 100), record.start + key.index),
  );
  const scalar = scalarAt(text, start, isOwnLine ? "block" : "flow");
  return scalar ? judged(scalar, name, source) : [];
}

function contentAt(pattern: RegExp, text: string, offset: number): Span | undefined {
  const [, tag = "", opening = "", content] = matchAt(pattern, text, offset) ?? [];
  return content?.trim() ? spanAt(offset + tag.length + opening.length, content.trimEnd()) : undefined;
}
