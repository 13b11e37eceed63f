/** The few lines of Markdown that open an answer from a structure. */
import type { Evidence } from "../../../graph/model.ts";
import { fullestWithin } from "../../../packing/fitting.ts";
import { code } from "../../../packing/markdown.ts";
import { countTokens } from "../../../packing/tokens.ts";

export interface List {
  readonly title: string;
  /** Best first. */
  readonly items: readonly string[];
}

/** Each list is cut to the same length, and says so. Nothing when they are empty, or there is no room for one item. */
export async function listsWithin(budget: number, lists: readonly List[]): Promise<string | undefined> {
  const filled = lists.filter(({ items }) => items.length > 0);
  const longest = Math.max(0, ...filled.map(({ items }) => items.length));
  const { text, most, tokens } = await fullestWithin(budget, longest, (most) => {
    const text = filled
      .flatMap(({ title, items }) => [
        `## ${title}`,
        ...items.slice(0, most).map((item) => `- ${item}`),
        ...(items.length > most ? [`- and ${items.length - most} more`] : []),
      ])
      .join("\n");
    return { text, most, tokens: countTokens(text) };
  });
  return most > 0 && tokens <= budget ? text : undefined;
}

export function placeOf({ path, line }: Evidence): string {
  return code(`${path}:${line}`);
}
