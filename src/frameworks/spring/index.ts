import { java } from "../../languages/java/index.ts";
import type { Framework } from "../framework.ts";

/** The stubs are the repositories of Spring Data, through which entities flow. */
export const spring: Framework = {
  name: "spring",
  language: java,
  wiring: {
    packages: [
      "org.springframework.stereotype.Controller",
      "org.springframework.web.bind.annotation",
      "org.springframework.web.reactive.function.server",
      "org.springframework.web.servlet.function",
      "org.springframework.web.servlet.ModelAndView",
    ],
    cue: /@[\w.]*Controller\b/,
    gives: "routes",
    load: async () => (await import("./rules.ts")).rules,
  },
  finds: [{ name: /Repository(Custom)?Impl$|^(shutdown|destroy)$/ }],
  landmarks: {
    database: {
      uses: /^org\.springframework\.\S+\.(?:DataSourceBuilder\.create|DriverManagerDataSource)$/,
      settings: [
        {
          path: /(^|\/)application[\w-]*\.(properties|ya?ml)$/,
          line: /^(spring\.(datasource|r2dbc|data\.mongodb|sql\.init)\.|\s+(datasource|r2dbc|mongodb):)/,
        },
      ],
    },
    authentication: {
      uses: /^org\.springframework\.security\.\S*(?:SecurityFilterChain|SecurityWebFilterChain|EnableWeb\w*Security|UserDetailsService|AuthenticationProvider)$/,
      calls: [
        "authorizeHttpRequests",
        "authorizeRequests",
        "formLogin",
        "httpBasic",
        "oauth2Login",
        "oauth2ResourceServer",
      ],
    },
  },
};
