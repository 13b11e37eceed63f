import { python } from "../../languages/python/index.ts";
import type { Framework } from "../framework.ts";

/** What validating and copying a model give. */
export const pydantic: Framework = { name: "pydantic", language: python };
