import { java } from "../../languages/java/index.ts";
import type { Framework } from "../framework.ts";

/** A mock counts as the type that it stands in for, and a matcher as the argument that it matches. */
export const mockito: Framework = { name: "mockito", language: java };
