/** Keeps a model's thoughts out of its answer, where a server leaves them in the text between `<think>` tags. */
import type { ReplyPart } from "./answer.ts";

const OPENING = /^\s*<think>/;
const CLOSING = "</think>";

export function startsThinking(text: string): boolean {
  return OPENING.test(text);
}

/** Only a tag at the very start counts, since an answer may quote code that has one. A tag may come in pieces. */
export async function* withThoughtsApart(parts: AsyncIterable<ReplyPart>): AsyncGenerator<ReplyPart> {
  let stage: "start" | "thinking" | "gap" | "answer" = "start";
  let held = "";
  for await (const part of parts) {
    if (part.type !== "text" || stage === "answer") {
      if (part.type === "end" && stage === "start" && held) yield { type: "text", text: held };
      yield part;
      continue;
    }
    held += part.text;
    if (stage === "start" && startsThinking(held)) stage = "thinking";
    else if (stage === "start" && !mayOpen(held)) stage = "answer";
    if (stage === "thinking") {
      const end = held.indexOf(CLOSING);
      if (end >= 0) stage = "gap";
      held = held.slice(end >= 0 ? end + CLOSING.length : -CLOSING.length);
    }
    if (stage === "gap") {
      held = held.replace(/^[\r\n]+/, "");
      if (held) stage = "answer";
    }
    yield stage === "answer" ? { type: "text", text: held } : { type: "thought", text: part.text };
  }
}

/** A model that writes nothing but white space must not be held back for ever. */
function mayOpen(text: string): boolean {
  return text.length < 20 && "<think>".startsWith(text.trimStart());
}
