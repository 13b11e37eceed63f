/** State that lives in the address, so that back, forward and reload keep it. Reading a field subscribes to it. */
import { computed, signal } from "@preact/signals";

export interface Field<T> {
  readonly value: T;
  /** All that is set in one go makes one step of history, unless every part of it says `replace`. */
  set(value: T, history?: "replace"): void;
}

/**
 * Kept with the step of history and not in the address: what people type may hold a secret, and the rest is clutter.
 * Any name with a colon is among them.
 */
const UNSHOWN = /^(question|subjects|camera|\w+:.+)$/;
/** These are no part of history, so back and forward leave them as they are. */
const LASTING = ["theme", "subjects"];

const parameters = signal(read());
let pending: "push" | "replace" | undefined;

addEventListener("popstate", ({ state }) => {
  const next = read();
  // A step without a state is an address that has just been typed.
  for (const name of LASTING) if (state !== null || !next.has(name)) put(next, name, parameters.peek().getAll(name));
  change(next, "replace");
});

/** Puts these fields away under one label, and brings back those that were put away under another. */
export function swapFields(names: readonly string[], away: string, back: string): void {
  const next = new URLSearchParams(parameters.peek());
  for (const name of names) {
    put(next, `${away}:${name}`, next.getAll(name));
    put(next, name, next.getAll(`${back}:${name}`));
    next.delete(`${back}:${name}`);
  }
  change(next, "push");
}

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
      put(next, name, texts);
      change(next, history ?? "push");
    },
  };
}

/** For what only the page writes, and so must be among the unshown. */
export function jsonField<T>(name: string): Field<T | undefined> {
  return field<T | undefined>(
    name,
    ([text]) => (text === undefined ? undefined : JSON.parse(text)),
    (value) => (value === undefined ? [] : [JSON.stringify(value)]),
  );
}

function put(all: URLSearchParams, name: string, texts: readonly string[]): void {
  all.delete(name);
  for (const text of texts) all.append(name, text);
}

function change(next: URLSearchParams, history: "push" | "replace"): void {
  if (!pending) queueMicrotask(write);
  if (pending !== "push") pending = history;
  parameters.value = next;
}

function read(): URLSearchParams {
  const shown = [...new URLSearchParams(location.hash.slice(1))].filter(([name]) => !UNSHOWN.test(name));
  return new URLSearchParams([
    ...shown,
    ...new URLSearchParams(typeof history.state === "string" ? history.state : ""),
  ]);
}

function write(): void {
  const part = (isShown: boolean): string =>
    new URLSearchParams([...parameters.peek()].filter(([name]) => UNSHOWN.test(name) !== isShown)).toString();
  const [hash, state] = [part(true).replaceAll("%2F", "/"), part(false)];
  const address = hash === "" ? location.pathname + location.search : `#${hash}`;
  const method = pending === "push" ? "pushState" : "replaceState";
  // First, since a browser may refuse a burst of writes, and the next must still be tried.
  pending = undefined;
  history[method](state, "", address);
}
