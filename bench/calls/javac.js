/** Java's call sites, from javac. It needs JDK 17 or later, and one that knows the repository's syntax. */
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PROGRAM = fileURLToPath(new URL("CallSites.java", import.meta.url));

export const javac = {
  name: "javac",
  // With a module's declaration among them, the sources would have to be that one module.
  reads: (path) => path.endsWith(".java") && !path.endsWith("module-info.java"),
  sitesIn(folder, sources, { scratch }) {
    const [list, answer] = [join(scratch, "sources.txt"), join(scratch, "sites.tsv")];
    writeFileSync(list, sources.map((path) => join(folder, path)).join("\n"));
    const { status, error, stderr } = spawnSync("java", ["-Xss16m", PROGRAM, list, answer], { cwd: scratch });
    if (status !== 0) throw new Error(`java failed; is JDK 17 or later on the PATH?\n${error?.message ?? stderr}`);
    const rows = readFileSync(answer, "utf8").match(/.+/g) ?? [];
    return rows.map((row) => {
      const [file, line, name, verdict, targetFile, targetLine] = row.split("\t");
      const targets = verdict === "internal" ? [`${sources[targetFile]}:${targetLine}`] : [];
      return { place: `${sources[file]}:${line}`, name, verdict, targets };
    });
  },
};
