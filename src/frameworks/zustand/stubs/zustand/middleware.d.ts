import type { StateCreator } from "zustand";
export function devtools<T>(initializer: StateCreator<T, [], [], T>, options?: any): StateCreator<T, [], [], T>;
export function persist<T>(initializer: StateCreator<T, [], [], T>, options?: any): StateCreator<T, [], [], T>;
export function subscribeWithSelector<T>(initializer: StateCreator<T, [], [], T>): StateCreator<T, [], [], T>;
