import { csharp } from "../../languages/csharp/index.ts";
import type { Framework } from "../framework.ts";

/** Sets, queries and model builders, through which entities flow. */
export const efCore: Framework = {
  name: "ef-core",
  language: csharp,
  landmarks: {
    database: { calls: ["AddDbContext", "AddDbContextPool", "UseSqlServer", "UseNpgsql", "UseSqlite", "UseMySql"] },
  },
};
