import { usage as java } from "../java/usage.ts";
import type { UsageRules } from "../usage.ts";

export const usage: UsageRules = {
  ...java,
  exemptionOf(declared) {
    const { symbol, head } = declared;
    if (/\b(operator|expect|actual|external|companion)\s/.test(head)) return "language";
    // A build script's names are read by Gradle, and a delegate runs when its owner is made.
    if (symbol.path.endsWith(".kts") || /\sby\s/.test(head)) return "entry";
    return java.exemptionOf(declared);
  },
  isConstant: ({ head }) => /\bconst\s/.test(head),
  mayOverride: () => false,
  isExtension: ({ symbol, head }) => head.includes(`.${symbol.name}`),
  directive: /\[[\w.]+\]|@(see|sample|throws)\b/,
};
