import { java } from "../../languages/java/index.ts";
import type { Framework } from "../framework.ts";

/** The repositories of Spring Data, through which entities flow. */
export const spring: Framework = { name: "spring", language: java, hasStubs: true };
