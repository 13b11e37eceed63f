import { php } from "../../languages/php/index.ts";
import type { Framework } from "../framework.ts";

export const phpunit: Framework = { name: "phpunit", language: php };
