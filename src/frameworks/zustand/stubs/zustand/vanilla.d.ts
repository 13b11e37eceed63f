export { createStore, StateCreator, StoreApi } from "zustand";
