import { thymeleaf as language } from "../../languages/thymeleaf/index.ts";
import type { Framework } from "../framework.ts";

export const thymeleaf: Framework = {
  name: "thymeleaf",
  language,
  wiring: {
    signs: ["@{/", "~{", "th:replace", "th:insert", "th:include", "layout:decorat"],
    load: async () => (await import("./rules.ts")).rules,
  },
};
