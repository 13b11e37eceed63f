/** axios: the default instance and those made from it, each with its base. */
import { REACT_HOOKS } from "../react/hooks-as-values.ts";
import type { Call } from "../wiring/call.ts";
import { beneath, firstOf, LOCATION, methodIn } from "../wiring/requests.ts";
import type { CallRule, Rules, Run, Texts } from "../wiring/rules.ts";
import { ABSENT, UNKNOWN, type Value } from "../wiring/value.ts";

const INSTANCE = "axios.AxiosInstance";
/** Laravel's front ends keep it in a global. */
const DEFAULT = "axios,axios.default,window.axios";
const BASE_NOTE = "axios baseURL";

/** `axios(config)` or `axios(url, config)`. */
function withConfig(clientOf: (call: Call) => Value): CallRule {
  return (call, run) => {
    const hasUrl =
      call.args.length > 1 ||
      call
        .arg(0)
        .options()
        .some(({ shape }) => shape.kind === "text");
    const config = call.arg(hasUrl ? 1 : 0);
    return send(run, clientOf(call), methodIn(run, config), hasUrl ? call.arg(0) : run.member(config, "url"), config);
  };
}

export const rules: Rules = {
  reads: LOCATION,
  calls: {
    ...REACT_HOOKS,
    [`{${DEFAULT}}.create`](call, run) {
      const config = call.arg(0);
      const baseURL = config.isCollection || !config.isGiven ? config.field("baseURL") : UNKNOWN;
      return run.make(INSTANCE, { defaults: run.make("axios.AxiosDefaults", { baseURL }) });
    },
    [`{${DEFAULT},${INSTANCE},${INSTANCE}()}`]: withConfig(({ callee }) => callee),
    [`{${DEFAULT},${INSTANCE}}.request`]: withConfig(({ receiver }) => receiver),
    [`{${DEFAULT},${INSTANCE}}.{get,delete,head,options}`]: (call, run) =>
      send(run, call.receiver, call.word, call.arg(0), call.arg(1)),
    [`{${DEFAULT},${INSTANCE}}.{post,put,patch,postForm,putForm,patchForm}`]: (call, run) =>
      send(run, call.receiver, call.word.replace("Form", ""), call.arg(0), call.arg(2)),
  },
  // What one file assigns to `axios.defaults.baseURL` holds for all.
  onFile(run) {
    if (!run.project.text(run.path)?.includes("defaults.baseURL")) return;
    run.defer(() => {
      const base = run.member(run.moduleNamed("axios"), "defaults").field("baseURL");
      if (base.isGiven) run.note(BASE_NOTE, base);
    });
  },
};

function send(run: Run, client: Value, method: Texts, url: Value, config: Value): Value {
  // An instance that is known only by its type may have any base.
  const own = client.object?.isMade
    ? client.field("defaults").field("baseURL")
    : client.name === INSTANCE
      ? UNKNOWN
      : ABSENT;
  const base = firstOf(config.field("baseURL"), own);
  run.request(method, beneath(base, url), { base: base.isGiven ? undefined : BASE_NOTE });
  return UNKNOWN;
}
