import { blade as language } from "../../languages/blade/index.ts";
import type { Framework } from "../framework.ts";

export const blade: Framework = {
  name: "blade",
  language,
  wiring: {
    signs: ["@extends('", '@extends("', "@include", "@each(", "@component(", "<x-", "{{ route(", "{{route("],
    paths: /\.blade\.php$/,
    load: async () => (await import("./rules.ts")).rules,
  },
};
