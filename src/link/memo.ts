/**
 * Caches the linker's answers, and records which look-ups each one depends on.
 *
 * Invariant: no answer depends on which files were linked before. An answer that met a cycle or the depth limit is
 * only as good as the path that led to it, so it is kept for the current file alone.
 */
import { idOf } from "./content-id.ts";
import { lookupOfShared } from "./lookups.ts";

const MAX_DEPTH = 300;
const SETTLED = -1;
const RUNNING = -2;
/** Travels among the look-ups, so that it reaches every file whose links depend on an answer that was cut short. */
const LIMIT_REACHED = -1;
/** An answer with so many dependencies, such as all that a barrel exports, is too much to store for each of its users. */
const WIDE = 100;

export interface Answer<T> {
  value: T;
  /** `SETTLED`, `RUNNING`, or the one round in which the value may be reused. */
  state: number;
  /** How many levels of nested answers lie beneath this one. */
  height: number;
  dependencies: (number | Answer<unknown>)[] | undefined;
  visitedIn: number;
  /** Set on a wide answer once a second file has used it. */
  shared: SharedLookups | undefined;
}

export interface SharedLookups {
  readonly id: number;
  readonly lookups: Uint32Array;
  readonly reachedLimit: boolean;
}

export type Answers<K, T> = Map<K, Answer<T>>;

export interface Round<T> {
  readonly result: T;
  /** With those that are `shared`, the hashes of every look-up that the result depends on. */
  readonly lookups: Uint32Array;
  readonly shared: readonly SharedLookups[];
  readonly reachedLimit: boolean;
}

export class Memo {
  private round = 0;
  private depth = 0;
  private isProvisional = false;
  private current: Answer<unknown> = newAnswer(undefined);

  /** Links one file. */
  inRound<T>(work: () => T, { shares = false } = {}): Round<T> {
    const root = newAnswer(undefined);
    this.round++;
    this.current = root;
    const result = work();
    const shared: SharedLookups[] = [];
    const lookups = lookupsBeneath(root, (answer) => {
      const { visitedIn, dependencies = [] } = answer;
      if (visitedIn === this.round) return false;
      answer.visitedIn = this.round;
      if (!shares || visitedIn === 0 || dependencies.length < WIDE) return true;
      answer.shared ??= sharedLookupsOf(answer);
      shared.push(answer.shared);
      return false;
    });
    const reachedLimit = lookups.delete(LIMIT_REACHED) || shared.some(({ reachedLimit }) => reachedLimit);
    for (const { id } of shared) lookups.add(lookupOfShared(id));
    return { result, lookups: Uint32Array.from(lookups), shared, reachedLimit };
  }

  note(lookupHash: number): void {
    this.dependOn(lookupHash);
  }

  noteLimit(): void {
    this.dependOn(LIMIT_REACHED);
  }

  /** `fallback` is the answer to a question that depends on itself or lies too deep. */
  get<K, T>(answers: Answers<K, T>, key: K, fallback: T, compute: () => T): T {
    let answer = answers.get(key);
    if (answer?.state === RUNNING || this.depth >= MAX_DEPTH) {
      if (this.depth >= MAX_DEPTH) this.noteLimit();
      this.isProvisional = true;
      return fallback;
    }
    // A settled answer that could not have been computed from here must not be used from here either.
    if (!answer || (answer.state === SETTLED ? this.depth + answer.height > MAX_DEPTH : answer.state !== this.round)) {
      answer = newAnswer(fallback);
      answers.set(key, answer);
      this.run(answer, compute);
    }
    if (answer.state !== SETTLED) this.isProvisional = true;
    if (answer.height >= this.current.height) this.current.height = answer.height + 1;
    return this.use(answer);
  }

  /** For work that ends by itself and never asks the linker anything, such as reading a manifest. */
  getAcyclic<K, T>(answers: Answers<K, T>, key: K, compute: () => T): T {
    let answer = answers.get(key);
    if (!answer) {
      answer = newAnswer(undefined as T);
      this.run(answer, compute);
      answers.set(key, answer);
    }
    return this.use(answer);
  }

  private use<T>(answer: Answer<T>): T {
    const { dependencies } = answer;
    if (dependencies) this.dependOn(dependencies.length === 1 ? (dependencies[0] ?? answer) : answer);
    return answer.value;
  }

  private run<T>(answer: Answer<T>, compute: () => T): void {
    const { current, isProvisional } = this;
    this.current = answer;
    this.isProvisional = false;
    this.depth++;
    answer.value = compute();
    answer.state = this.isProvisional ? this.round : SETTLED;
    this.depth--;
    this.current = current;
    this.isProvisional = isProvisional;
  }

  private dependOn(dependency: number | Answer<unknown>): void {
    const { dependencies } = this.current;
    if (!dependencies) this.current.dependencies = [dependency];
    else if (dependencies[dependencies.length - 1] !== dependency) dependencies.push(dependency);
  }
}

function lookupsBeneath(root: Answer<unknown>, enters: (answer: Answer<unknown>) => boolean): Set<number> {
  const lookups = new Set<number>();
  const pending = [root];
  for (let answer = pending.pop(); answer; answer = pending.pop()) {
    for (const dependency of answer.dependencies ?? []) {
      if (typeof dependency === "number") lookups.add(dependency);
      else if (enters(dependency)) pending.push(dependency);
    }
  }
  return lookups;
}

function sharedLookupsOf(answer: Answer<unknown>): SharedLookups {
  const seen = new Set<Answer<unknown>>();
  const found = lookupsBeneath(answer, (each) => seen.size < seen.add(each).size);
  const reachedLimit = found.delete(LIMIT_REACHED);
  const lookups = Uint32Array.from(found).sort();
  return { id: idOf(lookups), lookups, reachedLimit };
}

function newAnswer<T>(value: T): Answer<T> {
  return { value, state: RUNNING, height: 1, dependencies: undefined, visitedIn: 0, shared: undefined };
}
