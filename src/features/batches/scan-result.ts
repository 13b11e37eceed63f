/** Checks a `scan-result.json` that was made elsewhere. */
import * as z from "zod";
import { PortolanError } from "../../base/errors.ts";
import { joinPath, ROOT } from "../../base/paths.ts";
import type { Scan, ScanResult } from "./document.ts";

const SCAN_RESULT = z.object({
  files: z.array(
    z.object({ path: z.string().min(1), language: z.string(), sizeLines: z.number().min(0), fileCategory: z.string() }),
  ),
  importMap: z.record(z.string(), z.unknown()).nullish(),
});
const TARGETS = z.array(z.string());

/** The files are passed on as they came, with any further fields and in the order of their keys. */
export function checkedScan(scan: ScanResult): Scan {
  const issue = SCAN_RESULT.safeParse(scan).error?.issues[0];
  if (issue) throw refusal([z.core.toDotPath(issue.path), issue.message].filter(Boolean).join(": "));
  const seen = new Set<string>();
  for (const { path } of scan.files) {
    const normal = normalPath(path);
    if (!joinPath(ROOT, normal) || /^[a-z]:\//i.test(normal)) throw refusal(`${path} is not inside the repository`);
    if (seen.has(normal)) throw refusal(`${path} is listed twice`);
    seen.add(normal);
  }
  const imports = new Map(Object.entries(scan.importMap ?? {}));
  for (const [path, targets] of imports)
    if (!TARGETS.safeParse(targets).success) throw refusal(`the imports of ${path} are not a list of paths`);
  return { files: scan.files, imports };
}

/** The form in which paths from different tools and systems are compared. */
export function normalPath(path: string): string {
  return path
    .trim()
    .replace(/[\\/]+/g, "/")
    .replace(/^\.\//, "");
}

function refusal(cause: string): PortolanError {
  return new PortolanError(`the scan result cannot be used: ${cause}`);
}
