/** Literal text in all files, for the search box. It stops at the first screenfuls, and gives way to the next key. */
import { setImmediate } from "node:timers/promises";
import * as z from "zod";
import { patternInput } from "../../session/inputs.ts";
import type { Operation } from "../../session/operation.ts";
import { matchingLines } from "../navigate/matching-lines.ts";
import { literalPattern } from "../navigate/patterns.ts";
import { snippetAt } from "../navigate/quoted-uses.ts";
import { inSearchOrder } from "../navigate/search.ts";

export interface TextMatches {
  readonly matches: readonly { readonly path: string; readonly line: number; readonly code: string }[];
  readonly hasMore: boolean;
}

const MOST_MATCHES = 100;
const FILES_AT_ONCE = 50;

export const textOperation: Operation<{ readonly text: string }, TextMatches> = {
  input: z.strictObject({ text: patternInput }),
  async run({ text }, session) {
    const [files, pattern] = [inSearchOrder(session.graph.files()), literalPattern(text)];
    const matches: TextMatches["matches"][number][] = [];
    for (let at = 0; at < files.length; at += FILES_AT_ONCE) {
      for (const { file, lines } of await matchingLines(session, files.slice(at, at + FILES_AT_ONCE), pattern)) {
        for (const line of lines) {
          if (matches.length === MOST_MATCHES) return { matches, hasMore: true };
          const site = { path: file.path, line };
          matches.push({ ...site, code: await snippetAt(session.quoter, site, text) });
        }
      }
      await setImmediate();
    }
    return { matches, hasMore: false };
  },
};
