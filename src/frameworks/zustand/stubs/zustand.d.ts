export type StateCreator<T, In = [], Out = [], Slice = T> = (set: (next: (state: T) => any) => void, get: () => T) => Slice;
export interface StoreApi<T> {
  getState(): T;
  setState(next: (state: T) => any): void;
  subscribe(listener: (state: T, previous: T) => void): () => void;
}
export interface BoundStore<T> extends StoreApi<T> {
  (): T;
  <U>(selector: (state: T) => U, same?: any): U;
}
export function create<T>(): (initializer: StateCreator<T, [], [], T>) => BoundStore<T>;
export function create<T>(initializer: StateCreator<T, [], [], T>): BoundStore<T>;
export function createStore<T>(): (initializer: StateCreator<T, [], [], T>) => StoreApi<T>;
export function createStore<T>(initializer: StateCreator<T, [], [], T>): StoreApi<T>;
export function useStore<T>(store: StoreApi<T>): T;
export function useStore<T, U>(store: StoreApi<T>, selector: (state: T) => U): U;
