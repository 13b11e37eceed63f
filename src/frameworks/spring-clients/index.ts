import { java } from "../../languages/java/index.ts";
import type { Framework } from "../framework.ts";

export const springClients: Framework = {
  name: "spring-clients",
  language: java,
  wiring: {
    packages: [
      "org.springframework.web.client.RestTemplate",
      "org.springframework.web.client.RestOperations",
      "org.springframework.web.client.RestClient",
      "org.springframework.web.reactive.function.client",
      "org.springframework.web.service.annotation",
      "org.springframework.test.web",
      "org.springframework.boot.test.web.client",
      "org.springframework.boot.resttestclient",
      "org.springframework.restdocs.mockmvc",
      "org.springframework.cloud.openfeign",
      "feign.RequestLine",
      "io.restassured",
    ],
    cue: /[rR]estTemplate\b|\.uri\(/,
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
};
