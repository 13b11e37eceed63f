/** Times each MCP tool on a warm server, with a peer beside it, then watches the server through many edits and at rest. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Command } from "commander";
import { addDeclaration, chooseFileToEdit } from "./edit.js";
import { machine, table } from "./figures.js";
import { connect } from "./mcp-client.js";
import { subjectsOf, TASKS } from "./mcp-tasks.js";
import { measure } from "./measure.js";
import { copyFor, settle } from "./place.js";
import { parseFile, parseFolder, withScratch } from "./script.js";
import { codegraph, portolan } from "./tools.js";

const WARM_UP_ROUNDS = 20;
const CALLS_PER_EDIT = 5;
const READINGS = 5;
/** A server takes this long to notice that it is idle, and to tidy up. */
const COMING_TO_REST_MS = 50_000;
const PEER_TOOLS = "explore,node,search,callers,callees,impact";

const command = new Command("node bench/mcp.js")
  .argument("<folder>", "the repository to measure; it is copied and never changed", parseFolder)
  .option("--codegraph <executable>", "also measure @colbymchenry/codegraph", parseFile)
  .option("--rounds <count>", "timed calls of each tool", Number, 100)
  .option("--soak <calls>", "calls over which to watch memory and open files, on Linux", Number, 1000)
  .option("--idle <seconds>", "time over which to watch the idle server, on Linux", Number, 60)
  .parse();

const entrants = [];
await withScratch((scratch) => benchmark(command.processedArgs[0], scratch, command.opts()));
for (const { server } of entrants) await server.close();

async function benchmark(folder, scratch, { codegraph: peer, rounds, soak, idle }) {
  const tools = [{ ...portolan(), serve: ["mcp", "-C", "."] }];
  if (peer) {
    const serverEnvironment = { CODEGRAPH_MCP_TOOLS: PEER_TOOLS };
    tools.push({ ...codegraph(peer), serve: ["serve", "--mcp"], serverEnvironment });
  }
  const places = tools.map((tool) => copyFor(tool, folder, scratch));
  await settle();
  for (const [index, tool] of tools.entries()) await measure(tool, tool.index, places[index]);
  const subjects = await subjectsOf(places[0].copy, tools[0].indexFolder(places[0]), WARM_UP_ROUNDS + rounds);
  // A server that has built its own index holds the most memory.
  rmSync(tools[0].indexFolder(places[0]), { recursive: true });
  for (const [index, tool] of tools.entries())
    entrants.push({ name: tool.name, server: await connect(tool, places[index]) });

  console.log(await latencies(subjects));
  console.log(
    `\nHandshake: ${entrants.map(({ name, server }) => `${name} ${server.handshakeMs.toFixed(0)} ms`).join(", ")}.`,
  );
  for (const { server } of entrants.splice(1)) await server.close();
  if (soak > 0)
    console.log(`\n${await soakTest(subjects, soak, join(places[0].copy, chooseFileToEdit(folder, scratch)))}`);
  if (idle > 0) console.log(`\n${await idleTest(subjects[0], idle)}`);
  console.log(`\n${machine()}, Node ${process.version}`);
}

/** The servers take turns, so that a change in the machine's load falls on both. Each round asks of another function. */
async function latencies(subjects) {
  const samples = TASKS.map(() => entrants.map(() => []));
  for (const [round, subject] of subjects.entries()) {
    for (const [row, task] of TASKS.entries()) {
      for (const [column, { name, server }] of entrants.entries()) {
        const sample = task[name] && (await server.call(task[name](subject)));
        if (sample && round >= WARM_UP_ROUNDS) samples[row][column].push(sample);
      }
    }
  }
  const cellsOf = (own) => {
    if (own.length === 0) return ["", "", ""];
    const [times, sizes] = [own.map(({ ms }) => ms), own.map(({ text }) => text.length)];
    return [percentile(times, 0.5).toFixed(1), percentile(times, 0.95).toFixed(1), percentile(sizes, 0.5)];
  };
  return table([
    ["Task", ...entrants.flatMap(({ name }) => [`${name}, median ms`, "95th", "characters"])],
    ...TASKS.map(({ label }, row) => [label, ...samples[row].flatMap(cellsOf)]),
  ]);
}

/** The first call after each edit must find what the edit added. */
async function soakTest(subjects, calls, file) {
  const [{ server }] = entrants;
  const rowAfter = (call) => {
    const { megabytes, openFiles } = server.usage();
    return [call, megabytes, openFiles];
  };
  const rows = [["Calls", "Resident MB", "Open files"], rowAfter(0)];
  const afterEdit = [];
  for (let call = 1, turn = 0; call <= calls; call++) {
    if (call % CALLS_PER_EDIT === 1) {
      addDeclaration(file, call);
      const { ms, text } = await server.call(["show", { targets: [`AddedInRun${call}`] }]);
      if (!text.includes(`AddedInRun${call}`)) throw new Error(`the edit before call ${call} was not seen`);
      afterEdit.push(ms);
    } else await server.call(TASKS[turn++ % TASKS.length].portolan(subjects[call % subjects.length]));
    if (call % Math.ceil(calls / READINGS) === 0) rows.push(rowAfter(call));
  }
  const [median, slow] = [0.5, 0.95].map((share) => percentile(afterEdit, share).toFixed(0));
  return `${table(rows)}\n\nA call straight after an edit: median ${median} ms, 95th percentile ${slow} ms.`;
}

/** The same question is asked before and after the pause. */
async function idleTest(subject, seconds) {
  const [{ server }] = entrants;
  const ask = async () => (await server.call(TASKS[0].portolan(subject))).ms.toFixed(0);
  await ask();
  const before = await ask();
  await setTimeout(COMING_TO_REST_MS);
  const start = server.usage();
  await setTimeout(seconds * 1000);
  const { megabytes, cpuMs } = server.usage();
  return (
    `Idle: ${megabytes} MB resident, and ${cpuMs - start.cpuMs} ms of CPU in ${seconds} s. ` +
    `A question takes ${before} ms before the pause, and ${await ask()} ms after it.`
  );
}

function percentile(values, share) {
  return values.toSorted((left, right) => left - right)[Math.ceil(values.length * share) - 1];
}
