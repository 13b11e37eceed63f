/** Which build a command starts, by the options of the tools themselves. A command that is not known starts none. */
import { baseName } from "../../../base/paths.ts";

export interface StartedBuild {
  /** The name of a `BuildSystem`. */
  readonly system: string;
  /** Where the tool is pointed, from its working folder: folders, or files in them. */
  readonly places: readonly string[];
  /** The packages or targets that it is limited to. */
  readonly names?: readonly string[];
}

type Reader = (words: readonly string[]) => StartedBuild | undefined;

/** Programs that only start the program named after them. */
const LAUNCHERS = /^(\w+=.*|env|cross-env|npx|exec|time|cargo-cp-artifact)$/s;

const cargo: Reader = (words) => ({
  system: "cargo",
  places: [option(words, "--manifest-path", "--cargo-cwd", "-m") ?? "."],
  names: options(words, "--package", "-p", "--bin"),
});
const npm: Reader = (words) =>
  words.some((word) => /^(build|compile|bundle)\b/.test(word))
    ? { system: "npm", places: [option(words, "--prefix", "--dir", "--cwd", "-C") ?? "."] }
    : undefined;
const maven: Reader = only(/^(compile|package|test|verify|install)$/, (words) => ({
  system: "maven",
  places: [option(words, "--file", "-f") ?? "."],
}));
const gradle: Reader = only(/(^|:)(build|assemble\w*|\w*[jJ]ar|classes|test|check|installDist)$/, (words) => ({
  system: "gradle",
  places: [option(words, "--project-dir", "-p") ?? "."],
}));
const dotnet: Reader = only(/^(build|publish|pack)$/, (words) => ({
  system: "dotnet",
  places: [operands(words, /^-([acforv]|-(arch|configuration|framework|output|os|runtime|verbosity))$/)[1] ?? "."],
}));
const pip: Reader = only(/^(install|wheel)$/, (words) => ({
  system: "python",
  places: words.filter((word) => /^\.|\//.test(word) && !/\.\w+$/.test(word)).map((word) => word.replace(/\[.*/, "")),
}));

const READERS = new Map<string, Reader>(
  Object.entries({
    cargo: only(/^(build|b|rustc|run|test|cbuild|zigbuild)$/, cargo),
    cross: only(/^build$/, cargo),
    maturin: only(/^(build|develop)$/, cargo),
    napi: only(/^build$/, cargo),
    "wasm-pack": only(/^build$/, (words) => ({
      system: "cargo",
      places: [operands(words, /^(-[dst]|--(target|out-dir|out-name|scope|mode|features|profile))$/)[1] ?? "."],
    })),
    go: only(/^(build|install|run|test)$/, go),
    tinygo: only(/^build$/, go),
    cmake: (words) => {
      if (words.some((word) => /^(-E|-P|--(build|install|version|help))$/.test(word))) return undefined;
      return {
        system: "cmake",
        places: [option(words, "-S") ?? operands(words, /^-[ABCDGTU]$|^--(preset|toolchain)$/)[0] ?? "."],
      };
    },
    "cmake-js": (words) =>
      words.includes("clean") ? undefined : { system: "cmake", places: [option(words, "--directory", "-d") ?? "."] },
    meson: only(/^setup$/, (words) => ({
      system: "meson",
      places: [operands(words, /^(-D|--[\w-]*(type|prefix|file|backend))$/)[2] ?? "."],
    })),
    dotnet,
    mvn: maven,
    mvnw: maven,
    gradle,
    gradlew: gradle,
    npm,
    pnpm: npm,
    yarn: npm,
    bun: npm,
    pip,
    python: (words) => {
      const [first = "", second = "", ...rest] = words;
      if (baseName(first) === "setup.py") return { system: "python", places: [first] };
      if (first !== "-m") return undefined;
      if (second !== "build") return buildStartedBy([second, ...rest]);
      return { system: "python", places: [operands(rest, /^(-[oC]|--outdir)$/)[0] ?? "."] };
    },
  } satisfies Record<string, Reader>),
);

export function buildStartedBy(words: readonly string[]): StartedBuild | undefined {
  const start = words.findIndex((word) => !LAUNCHERS.test(word));
  const program = baseName(words[start] ?? "").replace(/\.(exe|cmd|bat)$|(?<=python|pip)[\d.]+$/, "");
  const rest = words.slice(start + 1);
  if (program === "cmake" && rest[0] === "-E" && rest[1] === "env") return buildStartedBy(rest.slice(2));
  const wrapped = words.includes("cargo-cp-artifact") ? words.indexOf("--") : -1;
  return wrapped >= 0 ? buildStartedBy(words.slice(wrapped + 1)) : READERS.get(program)?.(rest);
}

function go(words: readonly string[]): StartedBuild {
  const folder = option(words, "-C");
  const [verb, ...named] = operands(words, /^-(C|o|p|\w*flags|tags|buildmode|mod|run|target)$/);
  // What follows the package of `go run` is for the program.
  const packages = verb === "run" ? named.slice(0, 1) : named;
  const local = packages.length === 0 ? ["."] : packages.filter((word) => /^[./]|\.go$/.test(word));
  return {
    system: "go",
    places: local.map((place) => (folder && !place.startsWith("/") ? `${folder}/${place}` : place)),
  };
}

function only(verb: RegExp, read: Reader): Reader {
  return (words) => (words.some((word) => verb.test(word)) ? read(words) : undefined);
}

function option(words: readonly string[], ...names: readonly string[]): string | undefined {
  return options(words, ...names).at(-1);
}

function options(words: readonly string[], ...names: readonly string[]): string[] {
  return words.flatMap((word, index) => {
    if (names.includes(word)) return words[index + 1] ?? [];
    return names.flatMap((name) => (word.startsWith(`${name}=`) ? word.slice(name.length + 1) : []));
  });
}

/** The words before any `--` that are neither options nor their values. */
function operands(words: readonly string[], takesValue: RegExp): string[] {
  const own = words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
  return own.filter((word, index) => !word.startsWith("-") && !takesValue.test(own[index - 1] ?? ""));
}
