/** Installs the development dependencies when they are missing or differ from the lock file. It needs none itself. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.js";

const INSTALL = [
  "install",
  "--no-save",
  // Only the grammars' WebAssembly is used, so their native bindings need not be checked or compiled.
  "--ignore-scripts",
  "--prefer-offline",
  "--no-audit",
  "--no-fund",
  // The npm that started this script passes its own settings on, and they may say otherwise.
  "--include=dev",
  "--include=optional",
  "--global=false",
  "--location=project",
  "--dry-run=false",
  "--loglevel=error",
];

export function installIfNeeded() {
  if (isInstalled()) return;
  const npm = process.env.npm_execpath;
  if (!npm?.endsWith("npm-cli.js")) {
    console.error("Dependencies are missing. Run this through npm, or run `npm install` first.");
    process.exit(1);
  }
  console.error("Installing dependencies…");
  const { status } = spawnSync(process.execPath, [npm, ...INSTALL, "--prefix", ROOT], {
    cwd: ROOT,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled() {
  const { packages } = readJson("package-lock.json");
  return Object.keys(readJson("package.json").devDependencies).every((name) => {
    const folder = `node_modules/${name}`;
    if (!existsSync(join(ROOT, folder, "package.json"))) return false;
    return readJson(`${folder}/package.json`).version === packages[folder]?.version;
  });
}

function readJson(path) {
  return JSON.parse(readFileSync(join(ROOT, path), "utf8"));
}
