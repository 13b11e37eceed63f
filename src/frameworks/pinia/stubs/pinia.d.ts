export interface Store {
  $patch(change: any): void;
  $reset(): void;
  $subscribe(listener: any, options?: any): () => void;
  /** A plug-in may add any other member. */
  "<deref>": unknown;
}
export function defineStore<S, G, A>(
  id: string,
  definition: (() => A) | { state: () => S; getters: G; actions: A },
  options?: any,
): () => A & G & S & Store;
export function defineStore<S, G, A>(options: { state: () => S; getters: G; actions: A }): () => A & G & S & Store;
