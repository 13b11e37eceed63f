import type { StateCreator } from "zustand";
export function combine<T, U>(initial: T, initializer: StateCreator<T, [], [], U>): StateCreator<U & T, [], [], U & T>;
export function devtools<T>(initializer: StateCreator<T, [], [], T>, options?: any): StateCreator<T, [], [], T>;
export function persist<T>(initializer: StateCreator<T, [], [], T>, options?: any): StateCreator<T, [], [], T>;
export function subscribeWithSelector<T>(initializer: StateCreator<T, [], [], T>): StateCreator<T, [], [], T>;
