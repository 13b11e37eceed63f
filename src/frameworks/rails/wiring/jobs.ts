/** Active Job and Action Mailer: the code that runs for what is enqueued or delivered. */
import type { Call } from "../../wiring/call.ts";
import type { CallRule, Run } from "../../wiring/rules.ts";
import type { Value } from "../../wiring/value.ts";
import { descendsFrom, methodOf, originOf } from "./ruby.ts";

export const MAILER = /^(?:ActionMailer\.Base|Devise\.Mailer)$/;
const ACTIVE_JOB = /^ActiveJob\.Base$/;

export const JOB_RULES: Readonly<Record<string, CallRule>> = {
  "*.{perform_later,perform_now,enqueue}": (call, run) => triggerJob(run, jobOf(call), ACTIVE_JOB),
  "*.perform_all_later"(call, run) {
    for (const job of call.args.flatMap((each) => each.items())) triggerJob(run, job, ACTIVE_JOB);
  },
  "*.{deliver,deliver_now,deliver_now!,deliver_later,deliver_later!}"(call, run) {
    const message = originOf(call.receiver);
    if (!message) return;
    const mailer = (message.receiver.source.call?.word === "with" ? message.receiver.source.call : message).receiver;
    for (const { declaration } of mailer.options()) {
      const isMailer = declaration && descendsFrom(run, declaration, MAILER);
      const action = isMailer && methodOf(run, declaration, message.word);
      if (action) run.link("triggers", action);
    }
  },
};

/** `set` gives the job again, with options. */
export function jobOf({ receiver }: Call): Value {
  const origin = originOf(receiver);
  return origin?.word === "set" ? jobOf(origin) : receiver;
}

export function triggerJob(run: Run, job: Value, base: RegExp): void {
  for (const { declaration } of job.options()) {
    const perform = declaration && descendsFrom(run, declaration, base) && methodOf(run, declaration, "perform");
    if (perform) run.link("triggers", perform);
  }
}
