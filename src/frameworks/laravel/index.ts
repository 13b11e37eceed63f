import { php } from "../../languages/php/index.ts";
import type { PhpHooks } from "../../languages/php/walk.ts";
import type { Framework } from "../framework.ts";

export const laravel: Framework<PhpHooks> = {
  name: "laravel",
  language: php,
  wiring: {
    signs: [
      "Facades\\Route;",
      "Illuminate\\Routing\\Router;",
      "->withRouting(",
      "->loadRoutesFrom(",
      "Foundation\\Bus\\Dispatchable",
    ],
    cue: /\b(?:Route|Bus|Queue|Event|Schedule|View|Mail|Redirect)::|(?:[rR]oute|\bredirect|\bview|\bevent|\bbroadcast|\bdispatch\w*|->(?:listen|job|markdown|visit|middleware)|new Content)\(|(?:\$this->|\)\s*->|[ \t])(?:get|post|put|patch|delete|options|head|json|call)(?:Json)?\(\s*["'$]|->\w+\(\s*["'](?:\/\w|api\/)/,
    paths: /(?:^|\/)(?:(?:routes|Listeners)\/.*|Http\/Kernel|EventServiceProvider)\.php$/,
    gives: "routes",
    load: async () => (await import("./wiring/rules.ts")).rules,
  },
  loadHooks: async () => (await import("./hooks.ts")).hooks,
  finds: [
    { path: /(^|\/)(database|app\/(.*\/)?(Policies|Observers|Listeners|View\/Components|Livewire))\// },
    {
      name: /^((boot|initialize|scope)[A-Z]\w*|handle|terminate|failed|subscribe|middleware|tags|backoff|retryUntil|uniqueId|broadcast[A-Z]\w*|toResponse)$/,
    },
  ],
  landmarks: {
    database: {
      settings: [
        { path: /(^|\/)config\/database\.php$/i, line: /^\s*'default' *=> *[^\s[]/ },
        { path: /(^|\/)config\/database\.php$/i, line: /^\s*'connections' *=>/ },
      ],
    },
    authentication: {
      uses: /^Illuminate\.(?:Auth\.Middleware\.Authenticate|Support\.Facades\.Auth\.(?:attempt|extend|provider))$|^Laravel\.Fortify\.Fortify\.\w+Using$|^Laravel\.(?:Passport|Sanctum)\.HasApiTokens$/,
      settings: [
        { path: /(^|\/)config\/auth\.php$/i, line: /^\s*'guards' *=>/ },
        { path: /(^|\/)config\/fortify\.php$/, line: /^\s*'features' *=>/ },
      ],
    },
  },
};
