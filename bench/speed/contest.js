/** Measures the tools on one folder. They take turns, so that a change in the machine's load falls on all. */
import { rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { copyFor, refreshGitIndex, settle } from "../place.js";
import { filesUnder, megabytesOf } from "../sizes.js";
import { Entrant } from "./entrant.js";
import { sourcesOf, withRepository } from "./sources.js";
import { isSame, removeCall, subjectsIn } from "./subject.js";

const BARE_PARSE = fileURLToPath(new URL("bare-parse.js", import.meta.url));
const MOST_SUBJECTS_TRIED = 30;

/** The first tool is Portolan. */
export async function contest(folder, tools, scratch, options) {
  const entrants = tools.map((tool) => new Entrant(tool, copyFor(tool, folder, scratch), options.timeLimit));
  const [own] = entrants;
  const bareParse = { name: "bare parse", launcher: [own.tool.launcher[0], BARE_PARSE], environment: () => ({}) };
  const floor = new Entrant(bareParse, own.place, options.timeLimit);
  await settle();
  for (const { place } of entrants) refreshGitIndex(place);

  let sources;
  for (let run = 1; run <= options.coldRuns; run++) {
    console.error(`${basename(folder)}: cold index ${run} of ${options.coldRuns}`);
    await inTurn(entrants, indexFromNothing);
    sources ??= await withRepository(own.tool, own.place, sourcesOf);
    await parseOnly(floor, sources.files);
  }
  const subject = await withRepository(own.tool, own.place, (repository) =>
    firstKnownToAll(subjectsIn(repository, sources.files, options.function), entrants),
  );
  for (let run = 1; run <= options.runs; run++) {
    console.error(`${basename(folder)}: queries ${run} of ${options.runs}`);
    await askAfterEdit(entrants, subject, run);
    await askUnchanged(entrants, subject, options.question);
  }
  return {
    folder: basename(folder),
    sourceFiles: sources.files.length,
    sourceMegabytes: sources.megabytes,
    subject,
    question: options.question,
    tools: [...entrants, floor].map(({ tool, samples, indexMegabytes, notes }) => ({
      name: tool.name,
      samples,
      indexMegabytes,
      installedMegabytes: tool.installedFolders && megabytesOf(tool.installedFolders.flatMap(filesUnder)),
      notes: [...notes],
    })),
  };
}

async function inTurn(entrants, turn) {
  for (const entrant of entrants) await entrant.takeTurn(turn);
}

async function indexFromNothing(entrant) {
  const indexFolder = entrant.tool.indexFolder(entrant.place);
  rmSync(indexFolder, { recursive: true, force: true });
  entrant.record("cold", await entrant.run(entrant.tool.index));
  entrant.indexMegabytes = megabytesOf(filesUnder(indexFolder));
}

async function parseOnly(floor, files) {
  const list = join(floor.place.home, "files.json");
  writeFileSync(list, JSON.stringify(files.map(({ grammar, file }) => [grammar, file])));
  floor.record("cold", await floor.run([list]));
}

/** A tool that finds nothing has less to do, so the subject is one for which all find the caller, and another. */
async function firstKnownToAll(subjects, entrants) {
  const tried = [];
  for await (const subject of subjects) {
    let isKnown = true;
    await inTurn(entrants, async (entrant) => {
      const { callers } = await entrant.callers(subject.name);
      isKnown &&= callers.length > 1 && callers.some((caller) => isSame(caller, subject.caller));
    });
    if (isKnown) return subject;
    if (tried.push(subject) === MOST_SUBJECTS_TRIED) break;
  }
  if (tried.length > 0) return tried[0];
  throw new Error("no function fits: it needs a name of its own and 2 to 20 callers, one of them outside tests");
}

async function askAfterEdit(entrants, subject, run) {
  const undoings = [];
  await inTurn(entrants, async (entrant) => {
    undoings.push(removeCall(subject, entrant.place.copy, run));
    const { callers, ...cost } = await entrant.refreshedCallers(subject.name);
    entrant.record("edited", cost);
    entrant.expect(callers.length > 0, "found no callers after the edit");
    entrant.expect(!callers.some((caller) => isSame(caller, subject.caller)), "still listed the call that was removed");
  });
  for (const undo of undoings) undo();
  await settle();
  await inTurn(entrants, (entrant) => entrant.run(entrant.tool.refresh ?? entrant.tool.index));
}

async function askUnchanged(entrants, subject, question) {
  await inTurn(entrants, async (entrant) => {
    const { callers, ...cost } = await entrant.callers(subject.name);
    entrant.record("unchanged", cost);
    const isListed = callers.some((caller) => isSame(caller, subject.caller));
    entrant.expect(isListed, "missed the caller once the edit was undone");
  });
  await inTurn(entrants, async (entrant) => {
    if (!entrant.tool.question) return;
    const { output, ...cost } = await entrant.run(entrant.tool.question(question));
    entrant.record("question", cost);
    entrant.expect(output().includes("```"), "quoted no code for the question");
  });
}
