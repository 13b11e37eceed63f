import { rust } from "../../languages/rust/index.ts";
import type { Framework } from "../framework.ts";

/** The result type, and the methods that add context to one. */
export const anyhow: Framework = { name: "anyhow", language: rust };
