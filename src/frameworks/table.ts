import { getOrMake } from "../base/collections.ts";
import type { Language, ParserInput } from "../languages/language.ts";
import type { FactsBuilder } from "../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../syntax/parse/node.ts";
import { angular } from "./angular/index.ts";
import { angularHttp } from "./angular-http/index.ts";
import { anyhow } from "./anyhow/index.ts";
import { aspnet } from "./aspnet/index.ts";
import { axios } from "./axios/index.ts";
import { axum } from "./axum/index.ts";
import { blade } from "./blade/index.ts";
import { celery } from "./celery/index.ts";
import { cgo } from "./cgo/index.ts";
import { chi } from "./chi/index.ts";
import { django } from "./django/index.ts";
import { djangoSignals } from "./django-signals/index.ts";
import { djangoTemplates } from "./django-templates/index.ts";
import { dotnetHttp } from "./dotnet-http/index.ts";
import { echo } from "./echo/index.ts";
import { efCore } from "./ef-core/index.ts";
import { express } from "./express/index.ts";
import { factoryBot } from "./factory-bot/index.ts";
import { fastapi } from "./fastapi/index.ts";
import { fastify } from "./fastify/index.ts";
import { fetchApi } from "./fetch-api/index.ts";
import { flask } from "./flask/index.ts";
import { fluentValidation } from "./fluent-validation/index.ts";
import type { Framework } from "./framework.ts";
import { futures } from "./futures/index.ts";
import { gin } from "./gin/index.ts";
import { goTemplates } from "./go-templates/index.ts";
import { gorillaMux } from "./gorilla-mux/index.ts";
import { grpc } from "./grpc/index.ts";
import { heyApi } from "./hey-api/index.ts";
import { hono } from "./hono/index.ts";
import { jaxRs } from "./jax-rs/index.ts";
import { jinja } from "./jinja/index.ts";
import { jni } from "./jni/index.ts";
import { jquery } from "./jquery/index.ts";
import { ky } from "./ky/index.ts";
import { laravel } from "./laravel/index.ts";
import { lombok } from "./lombok/index.ts";
import { mediatr } from "./mediatr/index.ts";
import { mockito } from "./mockito/index.ts";
import { moq } from "./moq/index.ts";
import { nestjs } from "./nestjs/index.ts";
import { netHttp } from "./net-http/index.ts";
import { netHttpClient } from "./net-http-client/index.ts";
import { nextjs } from "./nextjs/index.ts";
import { nuxt } from "./nuxt/index.ts";
import { ofetch } from "./ofetch/index.ts";
import { openapiFetch } from "./openapi-fetch/index.ts";
import { openapiGenerator } from "./openapi-generator/index.ts";
import { parkingLot } from "./parking-lot/index.ts";
import { phpunit } from "./phpunit/index.ts";
import { pinia } from "./pinia/index.ts";
import { pydantic } from "./pydantic/index.ts";
import { pytest } from "./pytest/index.ts";
import { pythonExtensions } from "./python-extensions/index.ts";
import { pythonHttp } from "./python-http/index.ts";
import { rails } from "./rails/index.ts";
import { razor } from "./razor/index.ts";
import { react } from "./react/index.ts";
import { redux } from "./redux/index.ts";
import { reqwest } from "./reqwest/index.ts";
import { rspec } from "./rspec/index.ts";
import { serde } from "./serde/index.ts";
import { sidekiq } from "./sidekiq/index.ts";
import { spring } from "./spring/index.ts";
import { springClients } from "./spring-clients/index.ts";
import { springEvents } from "./spring-events/index.ts";
import { sqlalchemy } from "./sqlalchemy/index.ts";
import { supertest } from "./supertest/index.ts";
import { svelte } from "./svelte/index.ts";
import { swr } from "./swr/index.ts";
import { tanstackQuery } from "./tanstack-query/index.ts";
import { thymeleaf } from "./thymeleaf/index.ts";
import { tokio } from "./tokio/index.ts";
import { vue } from "./vue/index.ts";
import { ziggy } from "./ziggy/index.ts";
import { zodios } from "./zodios/index.ts";
import { zustand } from "./zustand/index.ts";

/** Where two have an answer, the earlier one's counts. */
export const FRAMEWORKS: readonly Framework[] = [
  angular,
  angularHttp,
  anyhow,
  aspnet,
  axios,
  axum,
  blade,
  celery,
  ...cgo,
  chi,
  django,
  djangoSignals,
  djangoTemplates,
  dotnetHttp,
  echo,
  efCore,
  express,
  factoryBot,
  fastapi,
  fastify,
  fetchApi,
  flask,
  fluentValidation,
  futures,
  gin,
  gorillaMux,
  goTemplates,
  ...grpc,
  heyApi,
  hono,
  jaxRs,
  jinja,
  ...jni,
  jquery,
  ky,
  laravel,
  lombok,
  mediatr,
  mockito,
  moq,
  nestjs,
  netHttp,
  netHttpClient,
  nextjs,
  nuxt,
  ofetch,
  openapiFetch,
  openapiGenerator,
  parkingLot,
  phpunit,
  pinia,
  pydantic,
  pytest,
  ...pythonExtensions,
  pythonHttp,
  rails,
  razor,
  react,
  redux,
  reqwest,
  rspec,
  serde,
  sidekiq,
  spring,
  springClients,
  springEvents,
  sqlalchemy,
  supertest,
  svelte,
  swr,
  tanstackQuery,
  thymeleaf,
  tokio,
  vue,
  ziggy,
  zodios,
  zustand,
];

export function frameworksOf({ rules, host }: Language): Framework[] {
  return FRAMEWORKS.filter(({ language }) => language.rules === rules || language === host);
}

type HookedExtractor = (root: SyntaxNode, facts: FactsBuilder, source: ParserInput) => void;

const extractors = new Map<Language, Promise<HookedExtractor>>();

/** The language's extractor, with the hooks of its frameworks. */
export function extractorOf(language: Language): Promise<HookedExtractor> {
  return getOrMake(extractors, language, async (): Promise<HookedExtractor> => {
    const loading = frameworksOf(language).flatMap((framework) => framework.loadHooks?.() ?? []);
    const [extract, hooks] = await Promise.all([language.loadExtractor(), Promise.all(loading)]);
    return (root, facts, source) => extract(root, facts, source, hooks);
  });
}
