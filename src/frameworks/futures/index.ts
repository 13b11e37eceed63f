import { rust } from "../../languages/rust/index.ts";
import type { Framework } from "../framework.ts";

/** The asynchronous lock. */
export const futures: Framework = { name: "futures", language: rust };
