/** Joins a request or a notification of MediatR to its handlers. */
import { methodsOf } from "../wiring/classes.ts";
import { eventKeyOf, provideHandler, publish } from "../wiring/events.ts";
import type { Rules } from "../wiring/rules.ts";

const HANDLERS = ["IRequestHandler", "IStreamRequestHandler", "INotificationHandler"].map((word) => `MediatR.${word}`);

export const rules: Rules = {
  names: HANDLERS,
  calls: {
    "MediatR.{IMediator,ISender,Mediator}.{Send,CreateStream}"(call, run) {
      const types = call
        .arg(0, "request")
        .options()
        .flatMap(({ declaration }) => declaration ?? []);
      run.ask(
        "triggers",
        types.map((type) => eventKeyOf(type, run)),
      );
    },
    "MediatR.{IMediator,IPublisher,Mediator}.Publish": (call, run) => publish(call.arg(0, "notification"), run),
  },
  onType(type, run) {
    if (type.kind !== "class") return;
    const messages = run.supertypesOf(type).flatMap(({ name, args }) => (HANDLERS.includes(name) && args[0]) || []);
    const methods =
      messages.length > 0 ? methodsOf(type, run).flatMap(([own]) => (own.name === "Handle" ? own : [])) : [];
    for (const message of messages) {
      // One class may handle several, each in an overload of its own.
      const [only, other] = methods;
      const handler = other
        ? methods.find((method) => run.parametersOf(method)[0]?.typed.declaration === message.declaration)
        : only;
      if (handler) provideHandler(message, handler, run);
    }
  },
};
