import { csharp } from "../../languages/csharp/index.ts";
import type { Framework } from "../framework.ts";

/** The parts of ASP.NET Core and the generic host on which applications call their own extension methods. */
export const aspnet: Framework = { name: "aspnet", language: csharp, hasStubs: true };
