import { rust } from "../../languages/rust/index.ts";
import type { Framework } from "../framework.ts";

/** Locks, channels and tasks, through which values come back out. */
export const tokio: Framework = { name: "tokio", language: rust };
