import { csharp } from "../../languages/csharp/index.ts";
import type { Framework } from "../framework.ts";

export const mediatr: Framework = {
  name: "mediatr",
  language: csharp,
  wiring: {
    packages: ["MediatR"],
    signs: ["IRequestHandler<", "INotificationHandler<"],
    cue: /\.(?:Send|Publish|CreateStream)[(<]|Handler</,
    load: async () => (await import("./rules.ts")).rules,
  },
};
