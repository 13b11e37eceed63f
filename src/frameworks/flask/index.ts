import { python } from "../../languages/python/index.ts";
import type { Framework } from "../framework.ts";
import { PATH_CUE } from "../wiring/http.ts";

export const flask: Framework = {
  name: "flask",
  language: python,
  wiring: {
    packages: ["flask", "flask_restful", "flask_restx", "flask_smorest", "apiflask", "quart"],
    cue: PATH_CUE,
    gives: "routers",
    load: async () => (await import("./rules.ts")).rules,
  },
  finds: [
    { path: /(^|\/)(\w*config\w*|conf\w*\/\w+)\.py$/, name: /^[A-Z\d_]+$|Config$/ },
    { name: /^(app|(create|make)_app|get_id|is_(active|authenticated|anonymous))$/ },
  ],
  landmarks: {
    authentication: {
      uses: /^flask_(?:httpauth\.HTTP\w+Auth|login\.(?:LoginManager|login_user)|jwt_extended\.JWTManager)$/,
    },
  },
};
