/** A later engine may not know our flags, and would complain of each. */
const LATEST_KNOWN_ENGINE = 13;

export const ENGINE = Number.parseInt(process.versions.v8, 10);

const given = new Set(process.execArgv);

/** They hold for the whole process, so only Portolan's own may set them for good: a library shares its process. */
export function setEngineFlags(flags: readonly string[]): void {
  if (ENGINE > LATEST_KNOWN_ENGINE) return;
  for (const flag of flags) {
    process.getBuiltinModule("node:v8").setFlagsFromString(flag);
    given.delete(flag.replace("--", "--no-"));
    given.add(flag);
  }
}

/** By Node's arguments, or by this thread. */
export function isSwitchedOff(flag: string): boolean {
  return given.has(`--no-${flag}`);
}
