/** NestJS: controllers, and what the application and its modules set for them. */

import type { CallRule, Rules } from "../wiring/rules.ts";
import { list, Value } from "../wiring/value.ts";
import { adjust, notePrefix, noteVersioning } from "./addresses.ts";
import { settingOf } from "./config.ts";
import { addController } from "./controllers.ts";
import { addModule, guardModules, modulesBeneath, prefixModules, startModules } from "./modules.ts";

const APP =
  "@nestjs/{common.INestApplication,core.NestApplication,platform-express.NestExpressApplication,platform-fastify.NestFastifyApplication}";

const create: CallRule = (call, run) => {
  const modules = new Value(() => list(modulesBeneath(run, call.arg(0))));
  const app = run.make("@nestjs/common.INestApplication", { modules });
  if (run.isTest) return app;
  startModules(run, modules.items());
  // Noted here too, and even if not set, so that another application's settings are never the nearest.
  run.defer(() => {
    notePrefix(run, app.field("prefix"));
    noteVersioning(run, app.field("versioning"));
  });
  return app;
};

export const rules: Rules = {
  adjust,
  onType(type, run) {
    addController(run, type);
    addModule(run, type);
  },
  calls: {
    "@nestjs/core.NestFactory.create": create,
    "@nestjs/core.RouterModule.register": (call, run) => prefixModules(run, call.arg(0)),
    [`${APP}.setGlobalPrefix`]({ receiver, all }, run) {
      receiver.object?.fields.set("prefix", all);
      notePrefix(run, all);
      return receiver;
    },
    [`${APP}.enableVersioning`]({ receiver, all }, run) {
      receiver.object?.fields.set("versioning", all);
      noteVersioning(run, all);
      return receiver;
    },
    [`${APP}.useGlobalGuards`]({ receiver, args }, run) {
      guardModules(run, receiver.field("modules").items(), args);
      return receiver;
    },
    [`${APP}.*`]: ({ word, receiver }) => (/^(?:enable|use|set|init)/.test(word) ? receiver : undefined),
    [`${APP}.{get,resolve}`](call, run) {
      const token = call.arg(0);
      if (token.declaration) return run.instanceOf(token.declaration);
      return token.name === "@nestjs/config.ConfigService"
        ? run.make(token.name, { modules: call.receiver.field("modules") })
        : undefined;
    },
    "@nestjs/config.ConfigService.{get,getOrThrow}": (call, run) => new Value(() => settingOf(run, call)),
    "@nestjs/common.MiddlewareConsumer.apply": ({ receiver, all }, run) =>
      run.make("@nestjs/common.MiddlewareConfigProxy", { consumer: receiver, middleware: all }),
    "@nestjs/common.MiddlewareConfigProxy.forRoutes"({ receiver, args }, run) {
      const [consumer, guards] = [receiver.field("consumer"), receiver.field("middleware").items()];
      for (const target of args) {
        const isForAll = /^$|\.ALL$/.test(target.field("method").name);
        const path = target.isCollection ? target.field("path") : target;
        if (target.declaration) run.guard(run.instanceOf(target.declaration), guards);
        else if (isForAll) guardModules(run, consumer.field("modules").items(), guards, path);
      }
      return consumer;
    },
  },
};
