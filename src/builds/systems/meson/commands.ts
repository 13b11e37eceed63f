/** The commands of a Meson build. */
import type { TestSelector } from "../../../graph/build-map.ts";
import type { NativeSystem, Site } from "../native/model.ts";

export const commandsOf: NativeSystem["commands"] = (buildFolder) => ({
  configure: { words: ["meson", "setup", buildFolder] },
  build: { words: ["meson", "compile", "-C", buildFolder] },
  test: { words: ["meson", "test", "-C", buildFolder] },
  install: { words: ["meson", "install", "-C", buildFolder] },
});

/** Given a name, Meson rebuilds only what that test declares, though a script may run more. */
export function selectorOf({ folder, buildFolder }: Site, name: string): TestSelector {
  const { configure, build, test } = commandsOf(buildFolder);
  const command = { folder, before: [configure.words, build.words], ...test };
  // Versions differ on whether these make a pattern or name a project, and older ones pass when nothing matches.
  return { command, item: /[*?[:]|^-/.test(name) ? undefined : name, whole: command };
}
