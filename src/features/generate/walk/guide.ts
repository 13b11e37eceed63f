/** Makes each choice of a walk, by the model where it can and by the offline rule otherwise, and keeps the record. */

import type { Model } from "../../../llm/model.ts";
import { choiceIn } from "./replies.ts";
import { MOST } from "./step-prompts.ts";
import type { Walk, WalkStep } from "./trail.ts";

export interface Decision {
  readonly step: WalkStep;
  readonly options: readonly string[];
  /** What the offline rule would choose, best first. */
  readonly offline: readonly string[];
  /** Gives nothing when the budget cannot hold it. */
  prompt(): Promise<string | undefined>;
}

export interface Decided {
  readonly chosen: readonly string[];
  readonly byModel: boolean;
}

const REPLY_TOKENS = 600;

export class Guide {
  readonly #model: Pick<Model, "generate"> | undefined;
  readonly #discarded: Walk["discarded"][number][] = [];
  readonly #fallbacks: Walk["fallbacks"][number][] = [];
  #calls = 0;
  #wasFollowed = false;

  constructor(model: Pick<Model, "generate"> | undefined) {
    this.#model = model;
  }

  /** Calls the model once at most, and not at all when the offline rule takes every option. */
  async decide({ step, options, offline, prompt }: Decision): Promise<Decided> {
    const byRule = { chosen: offline.slice(0, MOST[step]), byModel: false };
    if (!this.#model || byRule.chosen.length >= options.length) return byRule;
    const text = await prompt();
    if (text === undefined) {
      this.#fallbacks.push({ step, cause: "budget" });
      return byRule;
    }
    this.#calls++;
    const { chosen = [], discarded } = choiceIn(await this.#model.generate(text, REPLY_TOKENS), options) ?? {};
    for (const name of discarded ?? []) this.#discarded.push({ step, name });
    // Only at `expand` is "none of them" an answer.
    if (chosen.length === 0 && !(step === "expand" && discarded?.length === 0)) {
      this.#fallbacks.push({ step, cause: "invalid reply" });
      return byRule;
    }
    this.#wasFollowed = true;
    return { chosen: chosen.slice(0, MOST[step]), byModel: true };
  }

  record(): Pick<Walk, "mode" | "discarded" | "fallbacks" | "modelCalls"> {
    const guided = this.#fallbacks.length > 0 ? "mixed" : "model";
    const mode = this.#wasFollowed ? guided : "heuristic";
    return { mode, discarded: this.#discarded, fallbacks: this.#fallbacks, modelCalls: this.#calls };
  }
}
