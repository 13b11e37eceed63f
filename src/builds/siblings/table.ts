import { RUBYGEMS } from "../systems/bundler/ecosystem.ts";
import { CARGO } from "../systems/cargo/ecosystem.ts";
import { PACKAGIST } from "../systems/composer/ecosystem.ts";
import { NUGET } from "../systems/dotnet/ecosystem.ts";
import { GO } from "../systems/go/ecosystem.ts";
import { MAVEN } from "../systems/jvm/ecosystem.ts";
import { NPM } from "../systems/npm/ecosystem.ts";
import { PYPI } from "../systems/python/ecosystem.ts";
import type { Ecosystem } from "./ecosystem.ts";

export const ECOSYSTEMS: Readonly<Record<Ecosystem["manager"], Ecosystem>> = {
  npm: NPM,
  pypi: PYPI,
  go: GO,
  cargo: CARGO,
  maven: MAVEN,
  gem: RUBYGEMS,
  composer: PACKAGIST,
  nuget: NUGET,
};
