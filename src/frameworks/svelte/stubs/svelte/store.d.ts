export interface Readable<T> { subscribe: (run: (value: T) => void) => () => void }
export interface Writable<T> extends Readable<T> { update(change: (value: T) => T): void }
export function readable<T>(value?: T, start?: any): Readable<T>;
export function writable<T>(value?: T, start?: any): Writable<T>;
export function derived<S, T>(store: Readable<S>, compute: (value: S) => T, initial?: any): Readable<T>;
export function get<T>(store: Readable<T>): T;
