export interface UseQueryResult<T> { data: T }
export interface UseMutationResult<T, V> { data: T; mutate(variables: V): void; mutateAsync(variables: V): Promise<T> }
/** What `select` makes of the data, where it is given, is searched first. */
type Fetching<T, S> = { queryFn: () => Promise<T> | T; select: () => S } & {};
export function queryOptions<O>(options: O): O;
export function useQuery<T, E, S>(options: Fetching<T, S>): UseQueryResult<S & T>;
export function useSuspenseQuery<T, E, S>(options: Fetching<T, S>): UseQueryResult<S & T>;
export function useMutation<T, E, V>(options: { mutationFn: (variables: V) => Promise<T> | T }): UseMutationResult<T, V>;
