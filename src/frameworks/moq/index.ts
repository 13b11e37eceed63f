import { csharp } from "../../languages/csharp/index.ts";
import type { Framework } from "../framework.ts";

/** The lambdas that set up a mock call the methods of the type that it stands in for. */
export const moq: Framework = { name: "moq", language: csharp };
