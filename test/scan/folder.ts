/** Real folders and git repositories for the scan's tests, removed after each test. */
import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import { decodeText } from "../../src/scan/text.ts";
import { scanWorkTree } from "../../src/scan/work-tree.ts";

/** A value of `{ link }` makes a symbolic link. */
export function write(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    if (typeof content.link === "string") symlinkSync(content.link, join(root, path));
    else writeFileSync(join(root, path), content);
  }
  return root;
}

export function folder(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "portolan-scan-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  return write(root, files);
}

export function git(root, ...args) {
  const settings = [
    "user.name=test",
    "user.email=test@example.com",
    "commit.gpgsign=false",
    "protocol.file.allow=always",
  ];
  return execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], {
    cwd: root,
    stdio: "pipe",
  });
}

export function repository(tracked, untracked = {}) {
  const root = folder(tracked);
  git(root, "init");
  git(root, "add", "--all", "--force");
  git(root, "commit", "--allow-empty", "-m", "Start");
  return write(root, untracked);
}

/** Commits the files with all else that has changed, and returns the id. */
export function commit(root, files) {
  git(write(root, files), "add", "--all");
  git(root, "commit", "--allow-empty", "-m", "Change");
  return git(root, "rev-parse", "HEAD").toString().trim();
}

/** As from a server, so that depths and filters apply. */
export function clone(source, ...options) {
  const root = folder();
  git(source, "config", "uploadpack.allowFilter", "true");
  git(root, "clone", ...options, pathToFileURL(source).href, ".");
  return root;
}

/** Pastes the first git command of a message into a shell. */
export function runNamedCommand(root, message) {
  const [, command] = /`(git [^`]+)`/.exec(message) ?? [];
  if (!command) throw new Error(`no command in: ${message}`);
  const env = { ...process.env, GIT_ALLOW_PROTOCOL: "file" };
  return execSync(command, { cwd: root, env, encoding: "utf8", stdio: "pipe" });
}

/** Each entry as `path` or `path: reason`. */
export async function scan(root) {
  const { entries } = await scanWorkTree(root);
  return entries.map(({ path, skipped }) => (skipped ? `${path}: ${skipped}` : path));
}

/** The text, or `{ skipped }`. */
export function read(snapshot, path) {
  const bytes = snapshot.read(path);
  return "skipped" in bytes ? bytes : decodeText(bytes);
}
