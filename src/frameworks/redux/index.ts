import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";

/** Redux Toolkit and React Redux. */
export const redux: Framework = { name: "redux", language: typescript };
