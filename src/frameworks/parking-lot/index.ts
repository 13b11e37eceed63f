import { rust } from "../../languages/rust/index.ts";
import type { Framework } from "../framework.ts";

/** Locks that give their guard directly. */
export const parkingLot: Framework = { name: "parking-lot", language: rust };
