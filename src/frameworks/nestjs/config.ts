/** Reads a setting from the factories that the application gives to `ConfigModule`. */
import type { Call } from "../wiring/call.ts";
import type { Run } from "../wiring/rules.ts";
import { ABSENT, text, type Value } from "../wiring/value.ts";

/** For a call of `ConfigService.get`. A variable of the environment is a hole, unless it has a default. */
export function settingOf(run: Run, call: Call): Value {
  const key = call.arg(0).text;
  const found = factoriesOf(call.receiver.field("modules"))
    .map((factory) => valueIn(run, factory, key.split(".")))
    .find(({ isGiven }) => isGiven);
  if (found && found.shape.kind !== "unknown" && !found.name.startsWith("process.env.")) return found;
  const fallback = call.arg(1);
  return fallback.isGiven && !fallback.field("infer").isGiven ? fallback : text(`{?${key.replace(/.*\W/, "")}}`);
}

function factoriesOf(modules: Value): Value[] {
  return modules
    .items()
    .flatMap((module) => module.field("imports").items())
    .flatMap(({ object }) => {
      const call = object?.origin;
      if (call?.name === "@nestjs/config.ConfigModule.forFeature") return call.arg(0);
      return call?.name === "@nestjs/config.ConfigModule.forRoot" ? call.arg(0).field("load").items() : [];
    });
}

function valueIn(run: Run, factory: Value, words: readonly string[]): Value {
  const origin = factory.object?.origin;
  const isNamed = origin?.name === "@nestjs/config.registerAs";
  if (isNamed && origin.arg(0).literal !== words[0]) return ABSENT;
  const settings = run.invoke(isNamed ? origin.arg(1) : factory);
  return words.slice(isNamed ? 1 : 0).reduce((value, word) => value.field(word), settings);
}
