import type { Survey } from "../draft.ts";
import { COMPOSER } from "./composer.ts";
import { RENV } from "./cran.ts";
import { CABAL, STACK } from "./hackage.ts";
import { MIX, REBAR } from "./hex.ts";
import { JULIA } from "./julia.ts";
import { OPAM } from "./opam.ts";
import { PAKET } from "./paket.ts";
import { PUB } from "./pub.ts";
import { SBT } from "./sbt.ts";
import { surveyPlain } from "./survey.ts";
import { SWIFT } from "./swift.ts";

const FORMATS = [COMPOSER, PAKET, MIX, REBAR, CABAL, STACK, RENV, JULIA, OPAM, PUB, SWIFT, SBT];

export async function surveyPlainFormats(survey: Survey): Promise<void> {
  for (const format of FORMATS) await surveyPlain(survey, format);
}
