import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";

export const nestjs: Framework = {
  name: "nestjs",
  language: typescript,
  wiring: {
    packages: ["@nestjs/common", "@nestjs/core", "@nestjs/config"],
    gives: "routes",
    load: async () => (await import("./rules.ts")).rules,
  },
  finds: [
    { name: /^((on|before)(Module|Application)\w+|afterInit|handle(Connection|Disconnect)|configure|use|catch)$/ },
  ],
  landmarks: {
    database: {
      uses: /^@(?:nestjs\/\w+|mikro-orm\/nestjs)\.(?:TypeOrm|Mongoose|Sequelize|MikroOrm)Module\.forRoot(?:Async)?$/,
    },
    authentication: { uses: /^@nestjs\/passport\.PassportStrategy$/ },
  },
};
