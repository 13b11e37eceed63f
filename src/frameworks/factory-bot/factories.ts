/** `create(:order)` and its like make a record of the model that the symbol names. */
import { arrayOf } from "../../languages/ruby/collections.ts";
import { argumentsOf, type RubyHooks } from "../../languages/ruby/walk.ts";
import { global, UNKNOWN } from "../../syntax/facts/expressions.ts";
import { camelCase } from "../rails/associations.ts";
import { recordOf } from "../rails/queries.ts";

const FACTORY_METHOD = /^(?:create|build|build_stubbed)(?:_list)?$/;

export const hooks: RubyHooks = {
  madeBy(call, method) {
    const [head] = argumentsOf(call);
    const receiver = call.field("receiver")?.text ?? "FactoryBot";
    if (!FACTORY_METHOD.test(method) || receiver !== "FactoryBot" || head?.type !== "simple_symbol") return UNKNOWN;
    const record = recordOf(global(camelCase(head.text.slice(1))));
    return method.endsWith("_list") ? arrayOf(record) : record;
  },
};
