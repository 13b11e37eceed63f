export interface RefObject<T> { current: T }
export type MutableRefObject<T> = RefObject<T>;
export interface Context<T> {}
export type FC<P> = (props: P) => unknown;
export type FunctionComponent<P> = FC<P>;
export type PropsWithChildren<P> = P;
export class Component<P, S> { props: P; state: S }
export class PureComponent<P, S> extends Component<P, S> {}
export function createContext<T>(initial: T): Context<T>;
export function createRef<T>(): RefObject<T>;
export function forwardRef<T, P>(render: (props: P, ref: RefObject<T>) => unknown): FC<P>;
export function memo<C>(component: C, same?: any): C;
export function use<T>(resource: Context<T> | Promise<T>): T;
export function useCallback<F>(callback: F, inputs?: any): F;
export function useContext<T>(context: Context<T>): T;
export function useMemo<T>(make: () => T, inputs?: any): T;
export function useReducer<S, A>(reducer: (state: S, action: A) => S, ...initial: any[]): [S, (action: A) => void];
export function useRef<T>(initial?: T): RefObject<T>;
export function useState<T>(initial?: T | (() => T)): [T, (next: (previous: T) => T) => void];
