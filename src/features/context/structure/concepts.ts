/** The words in which people ask for each structure. They are compared by their stems, in any order. */
import type { Concept } from "./structure.ts";
import { vocabulary } from "./words.ts";

/** Of two that explain a question equally well, the earlier answers. */
export const CONCEPTS: readonly Concept[] = [
  {
    title: "The build map",
    names: vocabulary(""),
    hints: vocabulary("build built compile test install"),
    related: vocabulary("command system tool framework suite unit locally step process scratch"),
    load: () => import("./build.ts"),
  },
  {
    title: "The routes",
    names: vocabulary("endpoint route"),
    hints: vocabulary("api url uri path rpc"),
    related: vocabulary(`
      http rest restful web grpc public expose serve server service backend handler controller method verb surface
      register enumerate support accept call hit request respond map table`),
    takesNames: true,
    load: () => import("./routes.ts"),
  },
  {
    title: "The guards and login routes",
    names: vocabulary("auth authenticate authn authz authorize authorise login signin signon logon"),
    hints: vocabulary("access protect secure security guard permission credential identity"),
    related: vocabulary(`
      user people someone account client caller request api endpoint route page server backend middleware session token
      password check verify validate enforce control require restrict allow flow process system scheme method strategy
      layer model setup configure support incoming`),
    load: () => import("./authentication.ts"),
  },
  {
    title: "The code and settings that open the database",
    names: vocabulary("database db datasource datastore dsn connectionstring"),
    hints: vocabulary("orm sql postgres postgresql mysql mariadb sqlite mongo mongodb"),
    related: vocabulary(`
      connect connection open establish create initialize initialise init setup configure configuration config setting
      pool driver engine client session url string host credential access talk reach point server backend layer support`),
    load: () => import("./database.ts"),
  },
  {
    title: "The data models",
    names: vocabulary("datamodel erd"),
    hints: vocabulary("model schema entity table data"),
    related: vocabulary(`
      database db orm sql domain core store persist relationship relation structure object class field column design
      collection layout diagram`),
    load: () => import("./models.ts"),
  },
  {
    title: "The overview",
    names: vocabulary("overview architecture"),
    hints: vocabulary("purpose structure organize organise layout laid summary introduction intro tour stack"),
    related: vocabulary(`
      project repo repository codebase application app component module part folder directory tech technology goal start
      begin newcomer problem solve feature`),
    isDefault: true,
    load: () => import("./overview.ts"),
  },
  {
    title: "The call graph",
    names: vocabulary("reach lead chain path call invoke trigger flow trace get end arrive connect"),
    hints: vocabulary(""),
    related: vocabulary(
      "between eventually ever function method class handler route endpoint stack graph execution control",
    ),
    takesNames: true,
    load: () => import("./chain.ts"),
  },
];
