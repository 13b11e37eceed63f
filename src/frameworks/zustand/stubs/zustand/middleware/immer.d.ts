import type { StateCreator } from "zustand";
export function immer<T>(initializer: StateCreator<T, [], [], T>): StateCreator<T, [], [], T>;
