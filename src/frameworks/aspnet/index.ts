import { csharp } from "../../languages/csharp/index.ts";
import type { Framework } from "../framework.ts";

/** The stubs are the parts of ASP.NET Core and the generic host on which applications call their own extension methods. */
export const aspnet: Framework = {
  name: "aspnet",
  language: csharp,
  wiring: {
    packages: ["Microsoft.AspNetCore.Mvc"],
    // A web project imports the rest implicitly.
    signs: ["WebApplication.Create", "IEndpointRouteBuilder", "RouteGroupBuilder", ".UseEndpoints("],
    cue: /\bclass \w+Controller\b|\[(?:Http[A-Z]|Route\b)|\bWebApplication\b|\.UseMvc/,
    gives: "routes",
    load: async () => (await import("./rules.ts")).rules,
  },
  finds: [
    {
      name: /^(Startup\w*|Configure\w*|Invoke(Async)?|Create(Web)?HostBuilder|BindAsync)$|(Controller|ViewComponent)$/,
    },
    { path: /Controller\.cs$|\.(razor|cshtml|xaml|aspx)\.cs$/ },
  ],
  landmarks: {
    database: { settings: [{ path: /(^|\/)appsettings[\w.]*\.json$/, line: /"ConnectionStrings"/ }] },
    authentication: {
      uses: /\b(?:AuthenticationHandler|RequireAuthenticatedUser)$/,
      calls: ["AddAuthentication", "AddJwtBearer", "AddIdentity", "AddDefaultIdentity", "SignInAsync"],
    },
  },
};
