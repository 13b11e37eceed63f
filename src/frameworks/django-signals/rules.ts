/** Django's signals. Sending one triggers the receivers that are connected for its sender, or for any. */
import type { Declaration } from "../../syntax/facts/facts.ts";
import { labelOfApp, modelBehind } from "../django/model-values.ts";
import type { Call } from "../wiring/call.ts";
import type { CallRule, Rules, Run, Target } from "../wiring/rules.ts";
import type { Value } from "../wiring/value.ts";

const DISPATCH = "django.dispatch{,.dispatcher}";
const SIGNAL = "django.dispatch.Signal";
const MODEL_SIGNALS = "django.db.models.signals";
const AUTH_SIGNALS = "django.contrib.auth.signals";
const BUILT_IN = `{${MODEL_SIGNALS}.pre_save,${MODEL_SIGNALS}.post_save,${MODEL_SIGNALS}.pre_delete,${MODEL_SIGNALS}.post_delete,${AUTH_SIGNALS}.user_logged_in,${AUTH_SIGNALS}.user_logged_out}`;
const QUERYSET = "django.db.models.{QuerySet,Manager}";
/** For a receiver that takes every sender, and for a sender that is not known. */
const [EVERY, UNTOLD] = ["*", "?"];

const send: CallRule = (call, run) => {
  const senders = sendersOf(call.arg(0, "sender"), run);
  for (const signal of signalsOf(call.receiver)) sent(signal, senders.length > 0 ? senders : [UNTOLD], run);
};

export const rules: Rules = {
  calls: {
    [`${DISPATCH}.Signal`]: (_, run) => run.make(SIGNAL),
    [`${DISPATCH}.receiver`](call, run) {
      for (const signal of call.arg(0, "signal").items())
        if (call.target) connect(signal, call.target, call.option("sender"), run);
    },
    ...Object.fromEntries(
      [SIGNAL, BUILT_IN].flatMap((signal): [string, CallRule][] => [
        [
          `${signal}.connect`,
          (call, run) => connect(call.receiver, call.arg(0, "receiver"), call.arg(1, "sender"), run),
        ],
        [`${signal}.{,a}send{,_robust}`, send],
      ]),
    ),
    "*.{,a}{save,delete}"(call, run) {
      const model = modelOf(call, run);
      if (model) changed(call.word.endsWith("save") ? "save" : "delete", model, run);
    },
    [`${QUERYSET}.{,a}{,get_or_,update_or_}create`](call, run) {
      const model = modelBehind(call.receiver);
      if (model) changed("save", senderOf(model, run), run);
    },
    "django.contrib.auth.{,a}login": (_, run) => sent(`${AUTH_SIGNALS}.user_logged_in`, [UNTOLD], run),
    "django.contrib.auth.{,a}logout": (_, run) => sent(`${AUTH_SIGNALS}.user_logged_out`, [UNTOLD], run),
  },
};

function connect(signals: Value, receiver: Target, sender: Value, run: Run): void {
  // A receiver whose sender cannot be told is joined only where the one that sends cannot be told either.
  const senders = sender.isGiven ? [...sendersOf(sender, run), UNTOLD] : [EVERY];
  for (const signal of signalsOf(signals))
    run.provide(
      senders.map((each) => keyOf(signal, each)),
      receiver,
    );
}

function sent(signal: string, senders: readonly string[], run: Run): void {
  run.ask(
    "triggers",
    [EVERY, ...senders].map((sender) => keyOf(signal, sender)),
  );
}

function changed(change: "save" | "delete", model: string, run: Run): void {
  for (const time of ["pre", "post"]) sent(`${MODEL_SIGNALS}.${time}_${change}`, [model], run);
}

/** The sender for a call on an instance of a model, or on a queryset. */
function modelOf({ receiver, word }: Call, run: Run): string | undefined {
  const typed = receiver.source.typed?.() ?? receiver;
  const { declaration, shape, name } = typed.shape.kind === "unknown" && receiver.peek() ? receiver : typed;
  if (shape.kind !== "object") return undefined;
  if (/^django\.contrib\.\w+\.models\.\w+$/.test(name)) return librarySender(name);
  if (/^django\.db\.models\.QuerySet$/.test(name) && word.endsWith("delete")) {
    const model = modelBehind(receiver);
    return model && senderOf(model, run);
  }
  const isModel = declaration && run.supertypesOf(declaration).some((base) => base.name === "django.db.models.Model");
  return isModel ? senderOf(declaration, run) : undefined;
}

function signalsOf(value: Value): string[] {
  return value.options().flatMap(({ shape }) => {
    if (shape.kind !== "object") return [];
    return shape.isMade ? shape.id : shape.name.replace(/^django\.contrib\.auth\.(?=user_)/, `${AUTH_SIGNALS}.`);
  });
}

/** Each as `label.Model`, which is how a string names one. */
function sendersOf(value: Value, run: Run): string[] {
  return value.options().flatMap((option) => {
    const { shape } = option;
    if (shape.kind === "class") return senderOf(shape.declaration, run);
    if (shape.kind === "text") return option.literal?.toLowerCase() ?? [];
    return /^django\.(?:contrib\.\w+\.models\.\w+|conf\.settings\.AUTH_USER_MODEL)$/.test(option.name)
      ? librarySender(option.name)
      : [];
  });
}

function senderOf(type: Declaration, run: Run): string {
  return `${labelOfApp(run.siteOf(type).path)}.${type.name}`.toLowerCase();
}

/** A project that leaves `AUTH_USER_MODEL` alone has Django's own user. */
function librarySender(name: string): string {
  return name.endsWith("AUTH_USER_MODEL")
    ? "auth.user"
    : name.replace(/^django\.contrib\.|\.models/g, "").toLowerCase();
}

function keyOf(signal: string, sender: string): string {
  return `django signal ${signal} ${sender}`;
}
