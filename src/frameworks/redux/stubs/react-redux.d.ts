export type TypedUseSelectorHook<S> = <T>(selector: (state: S) => T, same?: any) => T;
export function useSelector<S, T>(selector: (state: S) => T, same?: any): T;
export namespace useSelector {
  export function withTypes<S>(): TypedUseSelectorHook<S>;
}
