import { csharp } from "../../languages/csharp/index.ts";
import type { Framework } from "../framework.ts";

/** Rules, on which applications call validators of their own. */
export const fluentValidation: Framework = { name: "fluent-validation", language: csharp };
