export declare function $state<T>(initial?: T): T;
export declare function $derived<T>(value: T): T;
