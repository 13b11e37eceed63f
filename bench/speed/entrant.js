import { measure, Unfinished } from "../measure.js";

/** One tool at work on one copy, with what has been measured of it. */
export class Entrant {
  samples = {};
  notes = new Set();
  isOut = false;

  constructor(tool, place, timeLimit) {
    Object.assign(this, { tool, place, timeLimit });
  }

  /** A peer that fails or meets the time limit is noted, and takes no more turns. */
  async takeTurn(turn) {
    if (this.isOut) return;
    try {
      await turn(this);
    } catch (error) {
      if (!(error instanceof Unfinished) || !this.tool.isPeer) throw error;
      console.error(error.message);
      this.notes.add(error.message.split("\n")[0]);
      this.isOut = true;
    }
  }

  run(args, place = this.place) {
    return measure(this.tool, args, place, this.timeLimit);
  }

  async callers(name, place = this.place) {
    const cost = await this.run(this.tool.callers(name), place);
    // A peer answers in prose when it does not know the name.
    const output = cost.output();
    return { ...cost, callers: output.startsWith("{") ? this.tool.callersIn(JSON.parse(output)) : [] };
  }

  async refreshedCallers(name) {
    const refresh = this.tool.refresh ? await this.run(this.tool.refresh) : { seconds: 0, megabytes: 0 };
    const { seconds, megabytes, callers } = await this.callers(name);
    return { seconds: refresh.seconds + seconds, megabytes: Math.max(refresh.megabytes, megabytes), callers };
  }

  record(work, { seconds, megabytes }) {
    this.samples[work] ??= [];
    this.samples[work].push({ seconds, megabytes });
  }

  expect(isRight, fault) {
    if (!isRight) this.notes.add(`${this.tool.name} ${fault}`);
  }
}
