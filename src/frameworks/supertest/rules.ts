/** SuperTest, on an application or on an address. */
import { beneath } from "../wiring/requests.ts";
import type { Rules } from "../wiring/rules.ts";
import { ABSENT } from "../wiring/value.ts";

export const rules: Rules = {
  calls: {
    "supertest{,.default,.agent}": (call, run) => run.make("supertest.Agent", { target: call.arg(0) }),
    "{supertest.Agent,supertest.SuperTest,supertest.SuperAgentTest,supertest/lib/agent}.{get,post,put,patch,delete,del,head,options}"(
      call,
      run,
    ) {
      const target = call.receiver.field("target");
      const base = target.shape.kind === "text" ? target : ABSENT;
      run.request(call.word === "del" ? "DELETE" : call.word, beneath(base, call.arg(0)));
    },
  },
};
