// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are other programs' placeholders
import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";

const WEB = "import org.springframework.web.bind.annotation.*;";
const ITEMS = `
//- server/pom.xml
<project/>
//- server/src/main/resources/application.properties
server.servlet.context-path=/shop
//- server/src/main/java/Items.java
${WEB}
@RestController @RequestMapping("/items") class Items {
  @GetMapping void list() {}
  @GetMapping("/{id}") void show() {}
  @PostMapping void add() {}
  @DeleteMapping("/{id}") void remove() {}
}`;

test("mappings are combined, inherited and composed", async () => {
  const { routes, gaps } = await wiring(`
//- src/main/resources/application.yml
server.servlet:
  contextPath: /shop
api: { root: "/\${api.version:v1}", secret: hunter2 }
---
server.servlet.context-path: /other
//- src/main/java/a/Paths.java
package a;
public interface Paths { String ITEMS = "/items"; String ONE = "/{id:\\\\d+}"; }
//- src/main/java/a/Crud.java
package a;
${WEB}
import org.springframework.security.access.prepost.*;
@RestController abstract class Crud<T> {
  @GetMapping(Paths.ONE) T show(long id) {}
  @PreAuthorize("hasRole('ADMIN')") @PostMapping T add(@RequestBody T item) {}
}
@RequestMapping("/old") interface Search { @GetMapping(path = {"/search", "find"}) void search(String text); }
@RequestMapping(method = RequestMethod.PUT) @interface Replace {
  @org.springframework.core.annotation.AliasFor(annotation = RequestMapping.class, attribute = "path") String at();
}
@RestController @RequestMapping("/admin") @interface AdminController {}
//- src/main/java/a/Items.java
package a;
${WEB}
import static org.springframework.web.bind.annotation.RequestMethod.*;
@org.springframework.security.access.annotation.Secured("USER")
@RestController @RequestMapping("\${api.root}" + Paths.ITEMS) class Items extends Crud<String> implements Search {
  String add(String item) {}
  public void search(String text) {}
  void search(int page) {}
  @Replace(at = "/{id}:move") void move() {}
  @RequestMapping(value = "/files/**", method = {GET, POST}) void files() {}
}
//- src/main/java/a/Admin.java
package a;
${WEB}
@AdminController class Admin implements org.springframework.mine.AdminApi { @RequestMapping("/\${unset}/\${api.secret}") void any() {} }
class Plain { @GetMapping("/plain") void plain() {} }
//- src/main/java/b/Decoy.java
package b;
import other.*;
@RestController class Decoy { @GetMapping("/decoy") void decoy() {} }
//- src/main/kotlin/a/Tags.kt
package a
import org.springframework.web.bind.annotation.*
const val TAGS = "tags"
@RestController @RequestMapping("/$TAGS/\${Tags.ALL}") class Tags {
  @GetMapping("a", "b") fun list() = 1
  @RequestMapping(path = ["\\\${api.root}"], method = [RequestMethod.PATCH]) suspend fun edit() {}
  companion object { const val ALL = "all" }
}`);
  expect(routes).toEqual([
    "ANY /shop/admin/{?unset}/{?secret} -> Admin.any()",
    "GET /shop/tags/all/a -> Tags.list()",
    "GET /shop/tags/all/b -> Tags.list()",
    "GET /shop/v1/items/files/{path} -> Items.files() [Secured(USER)]",
    "GET /shop/v1/items/find -> Items.search(String) [Secured(USER)]",
    "GET /shop/v1/items/search -> Items.search(String) [Secured(USER)]",
    "GET /shop/v1/items/{id} -> Crud.show(long) [Secured(USER)]",
    "PATCH /shop/tags/all/v1 -> Tags.edit()",
    "POST /shop/v1/items -> Items.add(String) [Secured(USER), PreAuthorize(hasRole('ADMIN'))]",
    "POST /shop/v1/items/files/{path} -> Items.files() [Secured(USER)]",
    "PUT /shop/v1/items/{id}:move -> Items.move() [Secured(USER)]",
  ]);
  expect(gaps).toEqual([
    "src/main/java/a/Admin.java:3 Admin may take routes from AdminApi, which is not in the repository",
  ]);
});

test("functional endpoints are nested", async () => {
  const { routes, gaps } = await wiring(`
//- Routes.java
import org.springframework.web.reactive.function.server.*;
import static org.springframework.web.reactive.function.server.RequestPredicates.*;
import static org.springframework.web.reactive.function.server.RouterFunctions.route;
class Handler { void list() {} void show() {} void audit() {} }
class Routes {
  Object built(Handler handler) {
    return route().path("/a", b -> b.GET("/{id}", accept(JSON), handler::show).GET(handler::list))
      .POST("/b", request -> null).filter(handler::audit).build();
  }
  Object chained(Handler handler) {
    return RouterFunctions.nest(path("/c"), route(GET("/d").and(accept(JSON)), handler::list).andRoute(PUT("/e").or(path("/f").and(method(org.springframework.http.HttpMethod.POST))), handler::show));
  }
}
//- Dsl.kt
import org.springframework.web.reactive.function.server.coRouter
class Dsl(val handler: Handler) {
  fun routes() = coRouter { "/k".nest { accept(JSON).nest { GET("/{id}", handler::show) } }; POST("/l") { ok() } }
  fun decoy() { GET("/decoy", handler::show) }
}`);
  expect(routes).toEqual([
    "GET /a -> Handler.list() [audit]",
    "GET /a/{id} -> Handler.show() [audit]",
    "GET /c/d -> Handler.list()",
    "GET /k/{id} -> Handler.show()",
    "POST /b [audit]",
    "POST /c/f -> Handler.show()",
    "POST /l",
    "PUT /c/e -> Handler.show()",
  ]);
  expect(gaps).toEqual([]);
});

test("clients and test clients request routes", async () => {
  const { wired, routes } = await wiring(`${ITEMS}
//- server/src/test/java/ItemsTest.java
import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.*;
import static io.restassured.RestAssured.given;
import org.springframework.test.web.reactive.server.WebTestClient;
class ItemsTest {
  WebTestClient client;
  void mock() { mvc.perform(get("/items/{id}", 1)); }
  void fluent() { client.delete().uri("/items/1").exchange(); }
  void assured() { given().body("").when().post("/items"); }
  void decoy(java.util.Map<String, String> map) { map.get("/items"); }
}
//- server/src/test/kotlin/DslTest.kt
import org.springframework.test.web.servlet.MockMvc
import org.springframework.test.web.servlet.post
class DslTest(val mvc: MockMvc) {
  fun dsl() { mvc.post("/items") { content = "" }.andExpect { } }
  fun quoted() { mvc.get("/items") }
}
//- client/pom.xml
<project/>
//- client/src/main/java/Clients.java
${WEB}
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.http.HttpMethod;
import org.springframework.web.client.*;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.service.annotation.*;
import org.springframework.web.util.UriComponentsBuilder;
@FeignClient(name = "shop", path = "/shop") interface Feign { @GetMapping("/items/{id}") void show(); }
@FeignClient(name = "other", url = "https://example.com/shop") interface Other { @GetMapping("/items") void list(); }
@HttpExchange("/items") interface Exchange { @PostExchange void add(); }
class Clients {
  RestTemplate rest;
  WebClient web;
  Clients(WebClient.Builder builder) { web = builder.baseUrl("http://shop/shop").defaultHeader("a", "b").build(); }
  void template(String base) { rest.getForObject(base + "/shop/items", String.class); }
  void exchange(long id) { rest.exchange(String.format("http://shop/shop/items/%d", id), HttpMethod.DELETE, null, Void.class); }
  void built() { rest.postForEntity(UriComponentsBuilder.fromUriString("http://shop").path("/shop/items").build().toUri(), null, Void.class); }
  void reactive() { web.get().uri(uri -> uri.path("/items/{id}").build(1)).retrieve(); }
  void outside() { RestClient.create("https://example.com").get().uri("/shop/items").retrieve(); }
}`);
  expect(routes).toHaveLength(4);
  expect(wired("requests")).toEqual([
    "Clients.built() -> POST /shop/items",
    "Clients.exchange(long) -> DELETE /shop/items/{id}",
    "Clients.reactive() -> GET /shop/items/{id}",
    "Clients.template(String) -> GET /shop/items",
    "DslTest.dsl() -> POST /shop/items",
    "DslTest.quoted() -> GET /shop/items",
    "Exchange.add() -> POST /shop/items",
    "Feign.show() -> GET /shop/items/{id}",
    "ItemsTest.assured() -> POST /shop/items",
    "ItemsTest.fluent() -> DELETE /shop/items/{id}",
    "ItemsTest.mock() -> GET /shop/items/{id}",
  ]);
});

test("an event triggers the listeners of its type and its supertypes", async () => {
  const { wired } = await wiring(`
//- Events.java
class Changed {} class Added extends Changed {} class Removed extends Changed {}
//- Shop.java
import org.springframework.context.ApplicationEventPublisher;
class Shop {
  ApplicationEventPublisher publisher; Bus bus;
  void add() { var event = new Added(); publisher.publishEvent(event); }
  void decoy() { bus.publishEvent(new Removed()); }
}
//- Order.java
class Order extends org.springframework.data.domain.AbstractAggregateRoot<Order> { void cancel() { registerEvent(new Removed()); } }
//- Audit.java
import org.springframework.context.*;
class Audit implements ApplicationListener<Changed> { public void onApplicationEvent(Changed event) {} }
//- Mail.kt
import org.springframework.context.event.EventListener
class Mail {
  @EventListener fun added(event: Added) {}
  @EventListener(Removed::class) fun removed() {}
}
//- Log.java
class Log { @org.springframework.context.event.EventListener(classes = {Added.class}) void added() {} }`);
  expect(wired("triggers")).toEqual([
    "Order.cancel() -> Audit.onApplicationEvent(Changed)",
    "Order.cancel() -> Mail.removed()",
    "Shop.add() -> Audit.onApplicationEvent(Changed)",
    "Shop.add() -> Log.added()",
    "Shop.add() -> Mail.added(Added)",
  ]);
});

test("a controller renders the views that it names", async () => {
  const { wired } = await wiring(`
//- Pages.java
${WEB}
import org.springframework.web.servlet.ModelAndView;
@org.springframework.stereotype.Controller class Pages {
  static final String FORM = "items/form";
  @GetMapping("/a") String edit(Object item) { if (item == null) return "missing :: body"; return FORM; }
  @GetMapping("/b") ModelAndView show() { return new ModelAndView(FORM); }
  @GetMapping("/c") @ResponseBody String text() { return FORM; }
  @GetMapping("/d") String away() { return "redirect:/missing"; }
}
//- templates/items/form.html
<p>
//- WEB-INF/jsp/missing.jsp
<p>
//- docs/items/form.html
<p>`);
  expect(wired("renders")).toEqual([
    "Pages.edit(Object) -> WEB-INF/jsp/missing.jsp",
    "Pages.edit(Object) -> templates/items/form.html",
    "Pages.show() -> templates/items/form.html",
  ]);
});
