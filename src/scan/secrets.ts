/**
 * Masks known kinds of secret in text that is bound for a model or an agent.
 *
 * Invariant: every line keeps its number.
 */
export async function maskSecrets(text: string): Promise<string> {
  const [{ lintSource }, { rules }] = await Promise.all([
    import("@secretlint/core"),
    import("@secretlint/secretlint-rule-preset-recommend"),
  ]);
  const detectors = rules.filter((rule) => rule.meta.type === "scanner").map((rule) => ({ id: rule.meta.id, rule }));
  const { messages } = await lintSource({
    source: { content: text, filePath: "text.txt", contentType: "text" },
    options: { config: { rules: detectors }, noPhysicFilePath: true },
  });
  let masked = text;
  for (const { range } of messages) {
    const [start, end] = range;
    masked = masked.slice(0, start) + masked.slice(start, end).replace(/[^\n]/g, "*") + masked.slice(end);
  }
  return masked;
}
