import { componentLanguage } from "../typescript/script-blocks.ts";

export const svelte = componentLanguage("svelte", {
  codeOf: withinBraces,
  readsStores: true,
  bindings:
    /(?:\sas |[{\s:](?:then|catch) |\{#snippet |\{@const |\slet:)((?:\{[^{}]{0,200}\}|[\w$,[\] ])*(?:(?<=\w)\([^()]{0,200}\))?)/g,
});

function withinBraces(markup: string): string {
  let depth = 0;
  return markup.replace(/[{}]|[^{}\n]+/g, (piece) => {
    if (piece === "{") return depth++ === 0 ? ";" : piece;
    if (piece !== "}") return depth > 0 ? piece : " ";
    depth = Math.max(0, depth - 1);
    return depth === 0 ? ";" : piece;
  });
}
