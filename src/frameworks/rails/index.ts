import { ruby } from "../../languages/ruby/index.ts";
import type { RubyHooks } from "../../languages/ruby/walk.ts";
import type { Framework } from "../framework.ts";
import { applicationAround, inApplication } from "./application.ts";
import { givenToView } from "./views.ts";

export const rails: Framework<RubyHooks> = {
  name: "rails",
  language: ruby,
  wiring: {
    signs: [".routes.draw", "< ActiveJob::Base", "< ActionMailer::Base"],
    cue: /\w_(?:path|url)\b|\b(?:render|redirect_to|(?:link|button)_to|form_(?:with|for|tag)|perform_(?:later|now|all)|enqueue\b|deliver|partial:)|(?:^|[\s{])(?:get|post|put|patch|delete|head|visit)[ (]/,
    paths: /(?:^|\/)(?:app\/(?:controllers|mailers)\/.*|config\/routes\/.*)\.rb$/,
    gives: "routes",
    load: async () => (await import("./wiring/rules.ts")).rules,
  },
  loadHooks: async () => (await import("./hooks.ts")).hooks,
  resolveModule: (request, from, project) =>
    givenToView(request, from, project) ?? inApplication(request, from, project),
  autoloads: (from, project) => applicationAround(project, from) !== undefined,
  finds: [
    { path: /(^|\/)(db|config|lib\/generators|app\/(policies|serializers|channels|mailboxes))\// },
    {
      name: /.(Policy|Serializer|Decorator|Presenter|Helper|Validator|Input|Preview)$|^(ClassMethods|table_name_(prefix|suffix)|use_relative_model_naming\?|persisted\?|model_name|cache_key\w*)$/,
    },
  ],
  landmarks: {
    database: {
      calls: ["establish_connection", "connects_to"],
      settings: [{ path: /(^|\/)config\/database\.yml(\.\w+)?$/, line: /^\s*(adapter|url):/ }],
    },
    authentication: {
      calls: ["has_secure_password", "devise", "devise_for", "authenticate_by", "http_basic_authenticate_with"],
    },
  },
};
