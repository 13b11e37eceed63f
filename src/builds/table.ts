import type { BuildSystem } from "./build-system.ts";
import { bundler } from "./systems/bundler/index.ts";
import { cargo } from "./systems/cargo/index.ts";
import { cmake } from "./systems/cmake/index.ts";
import { composer } from "./systems/composer/index.ts";
import { dotnet } from "./systems/dotnet/index.ts";
import { go } from "./systems/go/index.ts";
import { gradle } from "./systems/gradle/index.ts";
import { maven } from "./systems/maven/index.ts";
import { meson } from "./systems/meson/index.ts";
import { npm } from "./systems/npm/index.ts";
import { python } from "./systems/python/index.ts";

export const BUILD_SYSTEMS: readonly BuildSystem[] = [
  npm,
  python,
  go,
  cargo,
  bundler,
  composer,
  cmake,
  maven,
  gradle,
  meson,
  dotnet,
];
