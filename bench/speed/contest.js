/** Measures the tools on one folder. They take turns, so that a change in the machine's load falls on all. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { copyFor, refreshGitIndex, secondTreeOf, settle } from "../place.js";
import { filesUnder, megabytesOf } from "../sizes.js";
import { Entrant } from "./entrant.js";
import { sourcesOf, withRepository } from "./sources.js";
import { isSame, removeCall, subjectsIn } from "./subject.js";

const BARE_PARSE = fileURLToPath(new URL("bare-parse.js", import.meta.url));
const MOST_SUBJECTS_TRIED = 30;

/** The first tools are Portolan, once for each Node. */
export async function contest(folder, tools, scratch, options) {
  const entrants = tools.map((tool) => new Entrant(tool, copyFor(tool, folder, scratch), options.timeLimit));
  const owns = entrants.filter(({ tool }) => !tool.isPeer);
  const floors = owns.map(({ tool, place }) => new Entrant(bareParseBeside(tool), place, options.timeLimit));
  const secondTrees = owns.map(({ place }) => secondTreeOf(place));
  await settle();
  for (const place of [...entrants.map(({ place }) => place), ...secondTrees]) refreshGitIndex(place);

  const [{ tool, place }] = owns;
  let [sources, subject] = [];
  for (let run = 1; run <= options.coldRuns; run++) {
    console.error(`${basename(folder)}: from an empty cache, ${run} of ${options.coldRuns}`);
    await inTurn(entrants, indexFromNothing);
    for (const [index, own] of owns.entries())
      own.record("secondTree", await own.run(own.tool.index, secondTrees[index]));
    sources ??= await withRepository(tool, place, sourcesOf);
    subject ??= await withRepository(tool, place, (repository) =>
      firstKnownToAll(subjectsIn(repository, sources.files, options.function), entrants),
    );
    for (const own of owns) await askFromNothing(own, subject, options.question);
    for (const floor of floors) await parseOnly(floor, sources.files);
  }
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
    tools: [...entrants, ...floors].map(({ tool, samples, indexMegabytes, notes }) => ({
      name: tool.name,
      role: tool.isPeer ? "peer" : tool.isFloor ? "floor" : "own",
      samples,
      indexMegabytes,
      installedMegabytes: tool.installedFolders && megabytesOf(tool.installedFolders.flatMap(filesUnder)),
      notes: [...notes],
    })),
  };
}

function bareParseBeside({ name, launcher: [node] }) {
  const environment = () => ({});
  return { name: name.replace("portolan", "bare parse"), isFloor: true, launcher: [node, BARE_PARSE], environment };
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

/** Each question has a cache of its own, so the whole index stays for the later rounds. */
async function askFromNothing(own, subject, question) {
  const withEmptyCache = async (ask) => {
    const home = mkdtempSync(`${own.place.home}-`);
    await ask({ ...own.place, home });
    rmSync(home, { recursive: true });
  };
  const whole = (await own.run(own.tool.question(question))).output();
  await withEmptyCache(async (place) => {
    const { output, ...cost } = await own.run(own.tool.question(question), place);
    own.record("firstQuestion", cost);
    own.expect(output() === whole, "answered the question differently from an empty cache");
  });
  await withEmptyCache(async (place) => {
    const { callers, ...cost } = await own.callers(subject.name, place);
    own.record("firstCallers", cost);
    const isListed = callers.some((caller) => isSame(caller, subject.caller));
    own.expect(isListed, "missed the caller from an empty cache");
  });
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
