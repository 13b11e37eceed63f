/** What a gem's declaration allows of its version. */
import type { GemDeclaration } from "../systems/bundler/gemfile.ts";
import { compareGems } from "./gem-versions.ts";

export function pinOf({ constraints }: GemDeclaration): string | undefined {
  return constraints.map((each) => /^(?:=\s*)?(\d[\w.]*)$/.exec(each)?.[1]).find(Boolean);
}

export function admits({ constraints }: Pick<GemDeclaration, "constraints">, version: string): boolean {
  return constraints.every((constraint) => {
    const [, operator = "=", bound] = /^(~>|[<>!]?=|[<>])?\s*(\d[\w.]*)$/.exec(constraint) ?? [];
    if (bound === undefined) return true;
    const order = compareGems(version, bound);
    if (operator === "!=") return order !== 0;
    if (operator !== "~>") return operator.includes(order === 0 ? "=" : order < 0 ? "<" : ">");
    const release = /^\d+(\.\d+)*/.exec(bound)?.[0].split(".") ?? [];
    const fixed = release.slice(0, Math.max(1, release.length - 1));
    return (
      order >= 0 && fixed.every((part, index) => Number(part) === Number.parseInt(version.split(".")[index] ?? "0", 10))
    );
  });
}
