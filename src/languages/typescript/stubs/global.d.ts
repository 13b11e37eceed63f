// The parts of the standard library through which a repository's types flow. `__TypeGuard<T>` stands for `x is T`.

export interface __TypeGuard<T> extends Boolean {}
export class Boolean {}
export class Number {}
export class RegExp {}
export class Function { apply(...args: any[]): any; bind(...args: any[]): any; call(...args: any[]): any }
export class String {
  split(by: any): string[];
  slice(from?: number, to?: number): string;
  substring(from: number, to?: number): string;
  replace(pattern: any, by: (match: string) => string): string;
  replaceAll(pattern: any, by: (match: string) => string): string;
  toLowerCase(): string;
  toUpperCase(): string;
  trim(): string;
}

export interface Iterable<T> {}
export interface AsyncIterable<T> extends Iterable<T> {}
export interface IteratorResult<T> { value: T }
export interface Iterator<T> { next(): IteratorResult<T> }
export interface IterableIterator<T> extends Iterable<T>, Iterator<T> { toArray(): T[] }
export interface Generator<T> extends IterableIterator<T> {}
export interface AsyncIterableIterator<T> extends AsyncIterable<T> { next(): Promise<IteratorResult<T>> }
export interface AsyncGenerator<T> extends AsyncIterableIterator<T> {}

export interface ArrayLike<T> extends Iterable<T> { [index: number]: T }
export class Array<T> implements ArrayLike<T> {
  static from<E>(items: Iterable<E>): E[];
  static from<E, U>(items: Iterable<E>, map: (item: E, index: number) => U): U[];
  static of<E>(...items: E[]): E[];
  at(index: number): T;
  pop(): T;
  shift(): T;
  push(...items: T[]): number;
  unshift(...items: T[]): number;
  concat(...items: any[]): T[];
  slice(from?: number, to?: number): T[];
  splice(from: number, count?: number, ...items: T[]): T[];
  reverse(): T[];
  toReversed(): T[];
  sort(compare?: (a: T, b: T) => number): T[];
  toSorted(compare?: (a: T, b: T) => number): T[];
  join(separator?: string): string;
  forEach(visit: (item: T, index: number, all: T[]) => void): void;
  map<U>(map: (item: T, index: number, all: T[]) => U): U[];
  flatMap<U>(map: (item: T, index: number, all: T[]) => U[]): U[];
  filter(test: (item: T, index: number, all: T[]) => any): T[];
  find(test: (item: T, index: number) => any): T;
  findLast(test: (item: T, index: number) => any): T;
  findIndex(test: (item: T, index: number) => any): number;
  findLastIndex(test: (item: T, index: number) => any): number;
  some(test: (item: T, index: number) => any): boolean;
  every(test: (item: T, index: number) => any): boolean;
  reduce(step: (sum: T, item: T, index: number) => T): T;
  reduce<U>(step: (sum: U, item: T, index: number) => any, initial: U): U;
  reduceRight<U>(step: (sum: U, item: T, index: number) => any, initial: U): U;
  values(): IterableIterator<T>;
  entries(): IterableIterator<[number, T]>;
}
export type ReadonlyArray<T> = Array<T>;

export class Set<T> implements Iterable<T> {
  constructor(items?: Iterable<T>);
  add(item: T): this;
  forEach(visit: (item: T) => void): void;
  keys(): IterableIterator<T>;
  values(): IterableIterator<T>;
}
export type ReadonlySet<T> = Set<T>;

export class Map<K, V> implements Iterable<[K, V]> {
  constructor(entries?: Iterable<[K, V]>);
  get(key: K): V;
  set(key: K, value: V): this;
  forEach(visit: (value: V, key: K) => void): void;
  keys(): IterableIterator<K>;
  values(): IterableIterator<V>;
  entries(): IterableIterator<[K, V]>;
}
export type ReadonlyMap<K, V> = Map<K, V>;
export class WeakMap<K, V> { get(key: K): V; set(key: K, value: V): this }
export class WeakRef<T> { constructor(target: T); deref(): T }

export interface PromiseLike<T> {}
export class Promise<T> implements PromiseLike<T> {
  static resolve<V>(value?: V | PromiseLike<V>): Promise<V>;
  static all<V>(values: Iterable<V | PromiseLike<V>>): Promise<V[]>;
  static race<V>(values: Iterable<V | PromiseLike<V>>): Promise<V>;
  then<U>(fulfilled?: (value: T) => U | PromiseLike<U>, rejected?: any): Promise<U>;
  catch(rejected?: any): Promise<T>;
  finally(settled?: any): Promise<T>;
  /** Awaiting a promise of an unknown type gives the promise, whose other members are thus unknown too. */
  "<deref>": unknown;
}

export interface Record<K, V> { [key: string]: V }
export class Object {
  static assign<T, A, B>(target: T, source?: A, another?: B, ...others: any[]): T & A & B;
  static freeze<T>(object: T): T;
  static seal<T>(object: T): T;
  static keys(object: any): string[];
  static values<T>(object: Record<string, T>): T[];
  static entries<T>(object: Record<string, T>): [string, T][];
}

export declare const window: typeof globalThis & Window;


export type Partial<T> = T;
export type Required<T> = T;
export type Readonly<T> = T;
export type NonNullable<T> = T;
export type NoInfer<T> = T;
export type Pick<T, K> = T;
export type Omit<T, K> = T;
export type Exclude<T, U> = T;
export type Extract<T, U> = U & T;
