/** Manifests and lockfiles that are far deeper or longer than any real one, or that grow as they are read. */
import { nest, times } from "./extremes.ts";
import { MANIFESTS } from "./samples.ts";

/** Each level mentions the one before it ten times. */
const bomb = (level, separator = "\n") =>
  times(12, (n) => level(n + 1, (mention) => times(10, () => mention(n), "")), separator);

const yaml = (depth) => ({
  lists: (text) => `${text}deep: ${nest(depth, "[", "1", "]")}\n`,
  tables: (text) => `${text}deep: ${nest(depth, "{a:", "1", "}")}\n`,
  dashes: (text) => `${text}deep:\n${"- ".repeat(depth)}1\n`,
  bomb: (text) =>
    `a0: &a0 x\n${bomb((n, ten) => `a${n}: &a${n} [${ten((m) => `*a${m}, `)}]`)}\n${text}catalogs: *a12\n`,
  wide: (text) => text + times(depth, (n) => `key${n}: 1`),
});

const json = (depth) => {
  const withKey = (value) => (text) => text.replace("{", () => `{ "deep": ${value},`);
  return {
    lists: withKey(nest(depth, "[", "1", "]")),
    tables: withKey(nest(depth, '{"a":', "1", "}")),
    unclosed: withKey(nest(depth, '[{"a":', "1", "")),
  };
};

const toml = (depth) => ({
  lists: (text) => `deep = ${nest(depth, "[", "1", "]")}\n${text}`,
  tables: (text) => `deep = ${nest(depth, "{a =", "1", "}")}\n${text}`,
  keys: (text) => `${text}[${times(depth, () => "a", " . ")}]\n${times(depth, (n) => `key${n} = 1`)}`,
});

const xml = (depth) => ({
  elements: (text) => text.replace(/<\/project>/i, `${nest(depth, "<a>", "", "</a>")}$&`),
  bomb: (text) => {
    const entities = bomb((n, ten) => `<!ENTITY a${n} "${ten((m) => `&a${m};`)}">`);
    const body = text.replace(/<\?.*\n/, "").replace(/<\/project>/i, '<name a="&a12;">&a12;</name>$&');
    return `<!DOCTYPE project [<!ENTITY a0 "x">${entities}]>${body}`;
  },
  properties: (text) => {
    const properties = bomb((n, ten) => `<a${n}>${ten((m) => `\${a${m}}`)}</a${n}>`);
    return text.replace("<revision>1.0", () => `<a0></a0>${properties}<revision>\${a12}`);
  },
});

const appending = (pieces) =>
  Object.fromEntries(Object.entries(pieces).map(([shape, piece]) => [shape, (text) => `${text}${piece}\n`]));

const script = (depth, [open, close]) => ({
  brackets: `x = ${nest(depth, "(", "1", ")")}`,
  lists: `x = ${nest(depth, "[", "1", "]")}`,
  blocks: nest(depth, open, "", close),
  chain: `x = "a"${"    .trim()".repeat(depth)}`,
  sum: `x = ${"1 + ".repeat(depth)}1`,
  signs: `x = ${"- ".repeat(depth)}1`,
  choices: `x = ${"a ? b : ".repeat(depth)}1`,
  doubling: `x = ["ab"]\ny = "ab"\n${"x = x + x\nx = [x, x]\ny = y + y\n".repeat(100)}`.replaceAll('"', "'"),
  wrapping: `x = []\n${"x = [x]\n".repeat(depth)}`,
});

const FORMATS = [
  [/\.json$|Pipfile\.lock$/, json],
  [/\.yaml$|yarn\.lock$/, yaml],
  [/\.toml$|(Cargo|uv|poetry|pdm)\.lock$/, toml],
  [/\.(xml|csproj|props)$/, xml],
  [
    /\.gradle(\.kts)?$/,
    (depth) =>
      appending({
        ...script(depth, ["allprojects {\n", "}\n"]),
        strings: `x = ${nest(depth, '"${', "1", '}"')}`,
        branches: `${"if (a) b() else ".repeat(depth)}c()`,
        recursion: "def f() { f(); f(); f(); f() }\nf()",
      }),
  ],
  [/meson\.(build|options)$/, (depth) => appending(script(depth, ["foreach a : [1, 2]\n", "endforeach\n"]))],
  [/setup\.py$/, (depth) => appending(script(depth, ["f(", ")"]))],
  [
    /CMakeLists\.txt$|\.cmake$/,
    (depth) =>
      appending({
        brackets: `if(${nest(depth, "(", "A", ")")})\nendif()\nmath(EXPR x "${nest(depth, "(", "1", ")")}")`,
        blocks: nest(depth, "foreach(a 1 2)\n", "", "endforeach()\n"),
        variables: `set(x "${nest(depth, "${", "a", "}").replaceAll("   ", "aaaaaaaaaaaaaa")}")`,
        generators: `add_library(x a.c)\ntarget_link_libraries(x "${nest(depth, "$<1:", "a", ">")}")`,
        doubling: `set(x ab)\n${"set(x ${x} ${x})\n".repeat(100)}`,
        recursion:
          "function(f)\nf()\nf()\nendfunction()\nf()\nwhile(ON)\nendwhile()\ninclude(${CMAKE_CURRENT_LIST_FILE})",
        pattern: `string(REGEX MATCH "(a+)+b" x ${"a".repeat(60)})\nif(${"a".repeat(60)} MATCHES "(a+)+b")\nendif()`,
      }),
  ],
];

/** Patterns that take a backtracking matcher the square of the length, or worse. */
const anyFormat = (depth) => ({
  spaces: (text) => text.replace(/(?<=\S) (?=\S)/g, (space, at) => (at < 200 ? space.repeat(depth) : space)),
  blank: (text) => text.replace("\n", "\n".repeat(depth * 5)),
});

const globs = (text) => text.replace(/\*+/g, `${"*a".repeat(30)}*b`);

const ONE_FOR_EACH_PARSER = `package.json package-lock.json pnpm/pnpm-workspace.yaml pnpm/pnpm-lock.yaml yarn/yarn.lock
  rs/Cargo.toml py/uv.lock sonar/setup.py sonar/setup.cfg sonar/requirements.txt go/go.mod rb/Gemfile rb/Gemfile.lock jvm/pom.xml
  net/Port.csproj droid/lib/build.gradle native/CMakeLists.txt keel/meson.build
  mix/mix.exs mix/mix.lock cabal/ship/ship.cabal opam/ship.opam swift/Package.swift paket/paket.lock paket/paket.dependencies`.split(
  /\s+/,
);

/** The first edition gives each sample the first shape of its format, and so on. */
export function extremeManifests(depth) {
  const editions = [];
  for (const path of ONE_FOR_EACH_PARSER) {
    const shapesOf = FORMATS.find(([names]) => names.test(path))?.[1] ?? anyFormat;
    for (const [turn, makeOver] of Object.values({ ...shapesOf(depth), globs }).entries()) {
      editions[turn] ??= Object.fromEntries(MANIFESTS);
      editions[turn][path] = makeOver(MANIFESTS.get(path));
    }
  }
  // Broken settings stop every command, and a long name is what a glob can be slow on.
  return editions.map((edition) => ({ ...edition, "portolan.json": "{}", [`${"a".repeat(60)}/package.json`]: "{}" }));
}
