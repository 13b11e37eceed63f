/** Exports do not depend on the number of workers, the locale, the time zone, the checkout's path or the Node. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/languages/table.ts";
import { folder, write } from "../scan/folder.ts";
import { EXECUTABLE } from "../support/portolan.ts";
import { times } from "./extremes.ts";
import { QUICK_START, SAMPLES, SOURCES } from "./samples.ts";

const COMMANDS = [
  "export --format json",
  ...["dot", "mermaid"].flatMap((format) =>
    ["files", "symbols"].map((layer) => `export --format ${format} --layer ${layer}`),
  ),
  "rig",
];

const PLAIN = { cores: 1, LC_ALL: "C", locale: "en-US", TZ: "UTC", path: "a" };
const TURKISH = {
  cores: 2,
  LC_ALL: "tr_TR.UTF-8",
  locale: "tr-TR",
  TZ: "Asia/Kathmandu",
  path: "İş yeri/test/[v1] #2",
};
const SWEDISH = {
  cores: 5,
  LC_ALL: "sv_SE.UTF-8",
  locale: "sv-SE",
  TZ: "Pacific/Kiritimati",
  path: "node_modules/Åbo",
};

const OTHER_NODES = process.env.PORTOLAN_TEST_NODES?.split(delimiter).filter(Boolean) ?? [];

/** Gives the program its number of cores, and notes each thread that starts, with the locale that it sees. */
const machine = (cores) => `
  require("os").availableParallelism = () => ${cores};
  require("module").syncBuiltinESMExports();
  if (!require("worker_threads").isMainThread)
    require("fs").appendFileSync(__dirname + "/threads", new Intl.NumberFormat().resolvedOptions().locale + "\\n");`;

const FILES = [
  ...SAMPLES,
  // Locales sort these folders differently, and the copies give every qualified name a tie.
  ...["Zeta", "ähm", "Işık", "idle"].flatMap((name, copy) =>
    [...SOURCES].map(([path, text]) => [`${name}/${path}`, text + "\n".repeat(copy + 1)]),
  ),
  // Answers that meet a cycle or a limit are those most likely to depend on who asks first.
  ...Array.from({ length: 120 }, (_, n) => ringAt(n, (n + 1) % 120)).flat(),
];

function ringAt(n, next) {
  const prose = `/**\n${times(22, () => " * With these words the files are long enough to be worth a pool of workers.")}\n */`;
  const script = `import { step${next} } from "./step${next}";
    export class Link { next() { return this; } }
    export function step${n}() { return ${next === 0 ? "new Link()" : `step${next}().next().next().next()`}; }`;
  const type = `package ring; class Step${n} extends Step${next} { void m${n}() { m${next}(); m0(); } }`;
  return [
    [`ring/step${n}.ts`, `${prose}\n${script}\n`],
    [`ring/Step${n}.java`, `${prose}\n${type}\n`],
  ];
}

function exportsOn({ node = process.execPath, cores, LC_ALL, locale, TZ, path }) {
  const home = folder({ "machine.cjs": machine(cores) });
  // `rig` names the repository after its folder.
  const cwd = write(join(home, path, "port"), Object.fromEntries(cores === 1 ? FILES : FILES.toReversed()));
  const env = { ...process.env, LC_ALL, TZ, PORTOLAN_CACHE_DIR: folder(), PORTOLAN_CONFIG_DIR: folder() };
  env.NODE_OPTIONS = `--require ${JSON.stringify(join(home, "machine.cjs"))}`;
  const outputs = COMMANDS.map((command) => {
    const options = { cwd, env, encoding: "utf8", maxBuffer: Infinity };
    const { error, status, stdout, stderr } = spawnSync(
      node,
      [...QUICK_START, EXECUTABLE, ...command.split(" ")],
      options,
    );
    expect({ error, status }, `${command}: ${stderr}`).toEqual({ status: 0 });
    return [command, { stdout, stderr }];
  });
  if (cores > 1) {
    const threads = readFileSync(join(home, "threads"), "utf8").trim().split("\n");
    expect(threads.length).toBeGreaterThanOrEqual(cores - 1);
    expect(new Set(threads)).toEqual(new Set([locale]));
  }
  return new Map(outputs);
}

let plain = null;

function checkSameAsPlain(setting) {
  plain ??= exportsOn(PLAIN);
  // In pieces, so that a failure shows where they differ.
  const pieces = ({ stdout, stderr }) => (stdout + stderr).split(/(?<=\n|\},)/);
  for (const [command, output] of exportsOn(setting))
    expect(pieces(output), command).toEqual(pieces(plain.get(command)));
}

test("the repository under test has every language", () => {
  plain ??= exportsOn(PLAIN);
  const { nodes } = JSON.parse(plain.get(COMMANDS[0]).stdout);
  expect(nodes.map(({ language }) => language)).toEqual(expect.arrayContaining(LANGUAGES.map(({ name }) => name)));
});

test.each([TURKISH, SWEDISH])("exports are the same with $cores cores, $LC_ALL and $TZ, in $path", checkSameAsPlain);

test.each(OTHER_NODES)("exports are the same under %s", (node) => checkSameAsPlain({ ...TURKISH, node }));

// In CI, which installs other versions, their absence is a failure.
test.runIf(process.env.CI || OTHER_NODES.length > 0)("PORTOLAN_TEST_NODES adds up to Node 20, 22 and 24", () => {
  const majorOf = (node) =>
    spawnSync(node, ["-p", "parseInt(process.versions.node)"], { encoding: "utf8" }).stdout.trim();
  expect([process.execPath, ...OTHER_NODES].map(majorOf)).toEqual(expect.arrayContaining(["20", "22", "24"]));
});
