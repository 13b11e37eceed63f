/** A later engine may not know our flags, and would complain of each. */
const LATEST_KNOWN_ENGINE = 13;

export const ENGINE = Number.parseInt(process.versions.v8, 10);

/** They hold for the whole process, so only Portolan's own may set them: a library shares its process. */
export function setEngineFlags(flags: readonly string[]): void {
  if (ENGINE > LATEST_KNOWN_ENGINE) return;
  for (const flag of flags) process.getBuiltinModule("node:v8").setFlagsFromString(flag);
}
