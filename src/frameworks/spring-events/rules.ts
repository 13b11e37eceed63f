/** Joins what publishes an application event to the listeners of its type. */
import { annotationsOn } from "../spring/annotations.ts";
import { methodsOf } from "../wiring/classes.ts";
import { provideHandler, publish } from "../wiring/events.ts";
import type { Rules } from "../wiring/rules.ts";

const LISTENER = "org.springframework.context.ApplicationListener";
const AGGREGATE = "org.springframework.data.domain.AbstractAggregateRoot";
const ANNOTATIONS = [
  "org.springframework.context.event.EventListener",
  "org.springframework.transaction.event.TransactionalEventListener",
  "org.springframework.modulith.events.ApplicationModuleListener",
];

export const rules: Rules = {
  names: [LISTENER, AGGREGATE, ...ANNOTATIONS],
  calls: {
    "org.springframework.context.{ApplicationEventPublisher,ApplicationContext,ConfigurableApplicationContext}.publishEvent":
      (call, run) => publish(call.arg(0), run),
    "*.{registerEvent,andEvent}"(call, run) {
      const type = call.hasReceiver ? call.receiver.declaration : run.place.parent;
      if (type?.kind === "class" && run.supertypesOf(type).some(({ name }) => name === AGGREGATE))
        publish(call.arg(0), run);
    },
  },
  onType(type, run) {
    const heard = run.supertypesOf(type).find(({ name }) => name === LISTENER)?.args[0];
    for (const [method] of methodsOf(type, run)) {
      if (heard && method.name === "onApplicationEvent") provideHandler(heard, method, run);
      const mark = method.parent === type && annotationsOn(method, run).find(({ name }) => ANNOTATIONS.includes(name));
      if (!mark) continue;
      const named = [...mark.args, mark.option("value", "classes")].flatMap((each) => each.items());
      const events = named.length > 0 ? named : run.parametersOf(method).map(({ typed }) => typed);
      for (const event of events) provideHandler(event, method, run);
    }
  },
};
