/** A committed Maven or Gradle project, with advisories against `sea:rope` and `sea:flag`. */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { vulnsFlowWithTools } from "../../../src/features/vulns/operation.ts";
import { advisory, osvDatabase } from "../../support/osv-server.ts";
import { checkout } from "./scan.ts";

export const coordinates = (name, version) =>
  `<groupId>sea</groupId><artifactId>${name}</artifactId>${version ? `<version>${version}</version>` : ""}`;
export const uses = (...all) =>
  `<dependencies>${all.map(([name, version, rest = ""]) => `\n<dependency>${coordinates(name, version)}${rest}</dependency>`).join("")}</dependencies>`;
export const pom = (name, version, body = "") =>
  `<project><modelVersion>4.0.0</modelVersion>${coordinates(name, version)}${body}</project>`;

export function project(files) {
  const repository = checkout(files);
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.org", ...args], {
      cwd: repository.root,
      encoding: "utf8",
    });
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "Start"],
    ["tag", "v7"],
  ])
    git(...args);
  const db = osvDatabase(
    ["rope", "flag"].map((name) => advisory({ id: `A-${name}`, ecosystem: "Maven", name: `sea:${name}` })),
  );
  return {
    ...repository,
    changes: () => git("status", "--porcelain", "--ignored"),
    vulns: (input) => repository.run(vulnsFlowWithTools, { db, ...input }),
    edit: (path) =>
      writeFileSync(join(repository.root, path), `${readFileSync(join(repository.root, path), "utf8")}\n`),
  };
}

export function setVariable(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

export const chainsOf = ({ findings }) =>
  findings.flatMap(({ chains }) =>
    chains.map(({ declaredAt: { path, line }, scope, packages }) => `${path}:${line} ${scope} ${packages.join(" > ")}`),
  );
export const gapsOf = ({ gaps }) => gaps.map(({ reason }) => reason);
