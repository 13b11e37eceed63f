import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";

test("resources inherit their annotations, and locate others", async () => {
  const { routes, gaps, wired } = await wiring(`
//- server/pom.xml
<project/>
//- server/App.java
import jakarta.ws.rs.ApplicationPath;
@ApplicationPath("api") class App {}
//- server/Items.java
import jakarta.annotation.security.*;
import jakarta.ws.rs.*;
@HttpMethod("LOCK") @interface Lock {}
@Path("items") interface ItemApi { @GET String list(); }
@RolesAllowed("user") class Items implements ItemApi {
  @PermitAll public String list() {}
  @Lock @Path("{id: [0-9]+}") public void lock() {}
  @Path("{id}/notes") public Notes notes() { return find(); }
  @Path("any") public Object any() { return find(); }
}
class Notes { @POST public void add() {} }
//- server/Decoy.java
import retrofit2.http.*;
@Path("decoy") class Decoy implements OtherApi { @GET public void list() {} }
//- client/pom.xml
<project/>
//- client/Client.java
import javax.ws.rs.*;
@org.eclipse.microprofile.rest.client.inject.RegisterRestClient @Path("/api/items") interface Client { @GET void list(); }`);
  expect(routes).toEqual([
    "GET /api/items -> Items.list()",
    "LOCK /api/items/{id} -> Items.lock() [RolesAllowed(user)]",
    "POST /api/items/{id}/notes -> Notes.add() [RolesAllowed(user)]",
  ]);
  expect(gaps).toEqual(["server/Items.java:9 the resource that any locates could not be followed"]);
  expect(wired("requests")).toEqual(["Client.list() -> GET /api/items"]);
});

test.each([
  ["//- src/main/resources/application.properties\nport=1", "/{?}/items"],
  ['//- build.gradle\nplugins { id "io.quarkus" }', "/items"],
  ["//- src/main/resources/application.properties\nquarkus.rest.path=/q\n%dev.quarkus.rest.path=/d", "/q/items"],
  [
    `//- WEB-INF/web.xml
<web-app><servlet><servlet-name>a</servlet-name><servlet-class>org.glassfish.jersey.servlet.ServletContainer</servlet-class></servlet>
<servlet-mapping><servlet-name>a</servlet-name><url-pattern>/rest/*</url-pattern></servlet-mapping></web-app>`,
    "/rest/items",
  ],
])("the root of the application is read from its settings, or else is a hole (%#)", async (settings, path) => {
  const resource = 'import javax.ws.rs.*\n@Path("/items") class Items {\n  @GET fun list() = 1\n}';
  expect((await wiring(`//- Items.kt\n${resource}\n${settings}`)).routes).toEqual([`GET ${path} -> Items.list()`]);
});
