// An action creator is taken for its case reducer, and a reducer for its state, which spares mapping either.
export interface PayloadAction<P> { payload: P; type: string }
export interface Slice<S, R, Q> { actions: R; caseReducers: R; selectors: Q; reducer: S & (() => S); getInitialState(): S }
export interface Store<S> { getState(): S }
export function createSlice<S, R, Q>(options: { initialState: (() => S) | S; reducers: R; selectors: Q }): Slice<S, R, Q>;
export function combineReducers<S>(reducers: S): S & (() => S);
export function configureStore<S>(options: { reducer: S }): Store<S>;
