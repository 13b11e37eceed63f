/** Templates, stores and reactive objects unwrap it. */
export interface Ref<T> { value: T; "<deref>": T }
export type ComputedRef<T> = Ref<T>;
export type ShallowRef<T> = Ref<T>;
export interface InjectionKey<T> {}
export function computed<T>(get: () => T): Ref<T>;
export function inject<T>(key: InjectionKey<T>, fallback?: any): T;
export function markRaw<T>(value: T): T;
export function reactive<T>(value: T): T;
export function ref<T>(value?: T): Ref<T>;
export function shallowRef<T>(value?: T): Ref<T>;
export function watch<T>(source: Ref<T> | (() => T), react: (value: T, old: T) => void, options?: any): () => void;
