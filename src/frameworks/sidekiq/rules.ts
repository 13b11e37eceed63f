import { jobOf, triggerJob } from "../rails/wiring/jobs.ts";
import { optionsOf } from "../rails/wiring/ruby.ts";
import type { Rules } from "../wiring/rules.ts";

const JOB = /^Sidekiq\.(?:Job|Worker|IterableJob)$/;

export const rules: Rules = {
  calls: {
    "*.perform_{async,in,at,bulk,inline,sync}": (call, run) => triggerJob(run, jobOf(call), JOB),
    "Sidekiq.Client.{push,push_bulk}"(call, run) {
      const job = optionsOf(call).get("class");
      if (job) triggerJob(run, job.shape.kind === "text" ? run.global(job.text.replaceAll("::", ".")) : job, JOB);
    },
  },
};
