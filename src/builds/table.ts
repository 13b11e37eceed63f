import type { BuildSystem } from "./build-system.ts";
import { bundler } from "./bundler/index.ts";
import { cargo } from "./cargo/index.ts";
import { cmake } from "./cmake/index.ts";
import { dotnet } from "./dotnet/index.ts";
import { go } from "./go/index.ts";
import { gradle } from "./gradle/index.ts";
import { maven } from "./maven/index.ts";
import { meson } from "./meson/index.ts";
import { npm } from "./npm/index.ts";
import { python } from "./python/index.ts";

export const BUILD_SYSTEMS: readonly BuildSystem[] = [
  npm,
  python,
  go,
  cargo,
  bundler,
  cmake,
  maven,
  gradle,
  meson,
  dotnet,
];
