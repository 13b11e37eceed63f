import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { call, type Input, messageOf, type OperationName, type Result, revision } from "../state/client.ts";
import type { Outcome } from "../state/use-call.ts";

/**
 * As `useCall`, for a result that a tab shares with the map. Never give it an operation that uses the network.
 * A change of `hint` asks again too, but lets a call that is under way end first.
 */
export function liveCall<Name extends OperationName>(
  name: Name,
  inputOf: () => Input<Name> | undefined,
  hint?: ReadonlySignal<number>,
): ReadonlySignal<Outcome<Result<Name>>> {
  const input = computed(inputOf);
  const key = computed(() => JSON.stringify(input.value));
  const latest = signal<Outcome<Result<Name>> & { readonly key?: string }>({});
  const heeded = signal(hint?.peek());
  effect(() => {
    revision.value;
    heeded.value;
    const [asked, given] = [key.value, input.peek()];
    if (given === undefined) return;
    const controller = new AbortController();
    const hintAtStart = hint?.peek();
    const settle = (outcome: Outcome<Result<Name>>): void => {
      if (controller.signal.aborted) return;
      const stop = hint?.subscribe((now) => {
        if (now !== hintAtStart) heeded.value = now;
      });
      if (controller.signal.aborted) stop?.();
      else controller.signal.addEventListener("abort", () => stop?.());
      latest.value = { ...outcome, key: asked };
    };
    untracked(() => call(name, given, controller)).then(
      (result) => settle({ result }),
      (error) => settle({ error: messageOf(error) }),
    );
    return () => controller.abort();
  });
  return computed(() => (latest.value.key === key.value ? latest.value : {}));
}
