/** State that lives in the address, so that back, forward and reload keep it. Reading a field subscribes to it. */
import { computed, signal } from "@preact/signals";

export interface Field<T> {
  readonly value: T;
  /** All that is set in one go makes one step of history, unless every part of it says `replace`. */
  set(value: T, history?: "replace"): void;
}

/** What people type freely may hold a secret, so it is kept with the step of history and not in the address. */
const UNSHOWN = ["question"];

const parameters = signal(read());
let pending: "push" | "replace" | undefined;

addEventListener("popstate", () => {
  parameters.value = read();
});

export function textField(name: string): Field<string | undefined> {
  return field(
    name,
    ([text]) => text,
    (text) => (text === undefined ? [] : [text]),
  );
}

export function listField(name: string): Field<readonly string[]> {
  return field<readonly string[]>(
    name,
    (texts) => texts,
    (texts) => [...new Set(texts)],
  );
}

export function flagField(name: string): Field<boolean> {
  return field(
    name,
    (texts) => texts.length > 0,
    (isOn) => (isOn ? ["1"] : []),
  );
}

export function choiceField<T extends string | number>(name: string, choices: readonly T[], usual: T): Field<T> {
  return field(
    name,
    ([text]) => choices.find((choice) => String(choice) === text) ?? usual,
    (choice) => (choice === usual ? [] : [String(choice)]),
  );
}

/** `parse` must accept anything, since people edit addresses. */
export function field<T>(name: string, parse: (texts: string[]) => T, format: (value: T) => string[]): Field<T> {
  const raw = computed(() => JSON.stringify(parameters.value.getAll(name)));
  const parsed = computed(() => parse(JSON.parse(raw.value)));
  return {
    get value() {
      return parsed.value;
    },
    set(value, history) {
      const texts = format(value);
      if (JSON.stringify(texts) === raw.peek()) return;
      const next = new URLSearchParams(parameters.peek());
      next.delete(name);
      for (const text of texts) next.append(name, text);
      if (!pending) queueMicrotask(write);
      pending = pending === "push" ? "push" : (history ?? "push");
      parameters.value = next;
    },
  };
}

function read(): URLSearchParams {
  return new URLSearchParams(`${location.hash.slice(1)}&${typeof history.state === "string" ? history.state : ""}`);
}

function write(): void {
  const part = (isShown: boolean): string =>
    new URLSearchParams([...parameters.peek()].filter(([name]) => UNSHOWN.includes(name) !== isShown)).toString();
  const [hash, state] = [part(true).replaceAll("%2F", "/"), part(false)];
  const address = hash === "" ? location.pathname + location.search : `#${hash}`;
  if (pending === "push") history.pushState(state, "", address);
  else history.replaceState(state, "", address);
  pending = undefined;
}
