/** Spells commands for each package manager. */
import type { BuildRoot, Command } from "../../../graph/build-map.ts";
import type { Field } from "../../manifests/field.ts";
import type { Install, Manager } from "./installs.ts";

const EXECUTE: Readonly<Record<Manager, readonly string[]>> = {
  npm: ["npx"],
  pnpm: ["pnpm", "exec"],
  yarn: ["yarn", "run"],
  bun: ["bun", "x"],
};

export function commandsOf(install: Install): BuildRoot["commands"] {
  const { manager, top } = install;
  const everywhere = (script: string): Command | undefined =>
    scriptCommand(manager, top, script) ?? inMembers(install, script);
  return {
    configure: { folder: top.folder, words: [manager, "install"] },
    build: everywhere("build"),
    test: everywhere("test"),
  };
}

/** Nothing when the package lacks the script, or has only the stand-in that `npm init` writes. */
export function scriptCommand(manager: Manager, manifest: Field, name: string): Command | undefined {
  const script = manifest.at("scripts", name).text;
  if (!script || script.includes("no test specified")) return undefined;
  return { folder: manifest.folder, words: [manager, "run", name] };
}

/** Runs a program that a package installs. */
export function programWords(manager: Manager, words: readonly string[]): string[] {
  return [...EXECUTE[manager], ...words];
}

function inMembers({ manager, top, members, listing }: Install, script: string): Command | undefined {
  const having = members.filter((member) => scriptCommand(manager, member, script));
  if (having.length === 0) return undefined;
  const command = (...words: string[]): Command => ({ folder: top.folder, words });
  if (listing?.evidence.path.endsWith("lerna.json")) return command(...programWords(manager, ["lerna", "run", script]));
  if (manager === "npm") return command("npm", "run", script, "--workspaces", "--if-present");
  if (manager === "pnpm") return command("pnpm", "--recursive", "run", script);
  if (manager === "bun") return command("bun", "run", "--filter", "*", script);
  if (/^yarn@(?!1\.)/.test(top.at("packageManager").text ?? "")) {
    return command("yarn", "workspaces", "foreach", "--all", "--topological-dev", "run", script);
  }
  // Yarn 1 stops at a member that lacks the script.
  return having.length === members.length ? command("yarn", "workspaces", "run", script) : undefined;
}
