import { python } from "../../languages/python/index.ts";
import type { PythonHooks } from "../../languages/python/walk.ts";
import type { Framework } from "../framework.ts";
import { resolveApp } from "./apps.ts";

export const django: Framework<PythonHooks> = {
  name: "django",
  language: python,
  wiring: {
    packages: ["django.urls", "django.conf.urls", "django.shortcuts", "django.template", "django.views"],
    signs: ["ROOT_URLCONF"],
    cue: /urlpatterns\b|\bURLRouter\(|outer\w*\.register\(|\btemplate_name\b|[cC]lient(?:\(\))?\.(?:get|post|put|patch|delete|head|options|generic)\b|\brest_framework\.reverse\b/,
    gives: "routes",
    load: async () => (await import("./rules.ts")).rules,
  },
  loadHooks: async () => (await import("./models.ts")).hooks,
  resolveModule: resolveApp,
  finds: [
    { path: /settings\w*(\.py$|\/)|(^|\/)(migrations|management\/commands|formats)\// },
    {
      name: /^(urlpatterns|app_name|handler\d{3}|application|register|default_app_config|process_(request|response|view|exception|template_response)|db_for_(read|write)|allow_(relation|migrate))$/,
    },
  ],
  landmarks: {
    database: { settings: [{ path: /settings\w*(\/\w+)?\.py$/, line: /^\s*DATABASES\b/ }] },
    authentication: {
      uses: /^django\.contrib\.auth\.(?:authenticate|login|backends\.\w+|middleware\.\w+)$|^rest_framework\.authentication\.\w+$/,
      settings: [
        { path: /settings\w*(\/\w+)?\.py$/, line: /^\s*AUTHENTICATION_BACKENDS\b/ },
        { path: /settings\w*(\/\w+)?\.py$/, line: /DEFAULT_AUTHENTICATION_CLASSES/ },
      ],
    },
  },
};
