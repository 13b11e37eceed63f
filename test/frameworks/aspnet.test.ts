import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";

const PROJECT = `
//- Web/Web.csproj
<Project Sdk="Microsoft.NET.Sdk.Web"></Project>
//- Web/Usings.cs
global using Microsoft.AspNetCore.Mvc;
global using Microsoft.AspNetCore.Authorization;`;

test("attributes are combined, inherited and derived", async () => {
  const { routes, gaps } = await wiring(`${PROJECT}
//- Web/Program.cs
WebApplication.CreateBuilder(args).Build().MapControllers();
//- Web/Attributes.cs
using Microsoft.AspNetCore.Mvc.Routing;
class ApiAttribute(int version, string name = "[controller]") : RouteAttribute($"api/v{version}/{name}") {}
class RemoveAttribute : HttpDeleteAttribute { public RemoveAttribute() : base("{id:int}") {} }
class ShowAttribute : Attribute, IRouteTemplateProvider, IActionHttpMethodProvider {
  public string Template => "{id?}"; public IEnumerable<string> HttpMethods => ["GET"];
}
class AuditAttribute : Microsoft.AspNetCore.Mvc.Filters.ActionFilterAttribute {}
class Throttle {}
//- Web/Crud.cs
[Authorize(Roles = "admin")] public abstract class Crud<T> : ControllerBase {
  [Show, AllowAnonymous] public abstract T Show(T id);
  [Remove, Audit] public void Remove(int id) {}
  [NonAction] public void Help() {}
}
//- Web/Items.cs
[Api(2)] public class ItemsController : Crud<string> {
  const string Bulk = nameof(Bulk);
  public override string Show(string id) => id;
  [HttpPut, HttpPost, Route(Bulk + "/[action]"), ServiceFilter(typeof(Throttle))] public void SaveAsync() {}
  [HttpGet("~/all/{*rest}"), TypeFilter<Throttle>] public void All() {}
  public override string ToString() => "";
  private void Hidden() {}
}
//- Web/Tags.cs
[Asp.Versioning.ApiVersion("1.0"), Asp.Versioning.ApiVersion(2.1), Area("Shop"), Route("v{v:apiVersion}/[area]")]
public partial class TagsController : ControllerBase { [HttpGet] public void List() {} }
//- Web/Tags.More.cs
public partial class TagsController { [AcceptVerbs("PATCH"), Asp.Versioning.MapToApiVersion("2.1")] public void Edit() {} }
//- Web/Decoy.cs
using Route = Other.Route;
public class GameController { [Other.HttpGet("decoy")] public void Play() {} }`);
  expect(routes).toEqual([
    "DELETE /api/v2/Items/{id} -> Crud<T>.Remove(int) [Authorize(admin), AuditAttribute]",
    "GET /all/{rest} -> ItemsController.All() [Authorize(admin), Throttle]",
    "GET /api/v2/Items/{id} -> ItemsController.Show(string)",
    "GET /v1/Shop -> TagsController.List()",
    "GET /v2.1/Shop -> TagsController.List()",
    "PATCH /v2.1/Shop -> TagsController.Edit()",
    "POST /api/v2/Items/Bulk/Save -> ItemsController.SaveAsync() [Authorize(admin), Throttle]",
    "PUT /api/v2/Items/Bulk/Save -> ItemsController.SaveAsync() [Authorize(admin), Throttle]",
  ]);
  expect(gaps).toEqual([]);
});

test("conventions route the other actions, which render views", async () => {
  const { routes, wired } = await wiring(`${PROJECT}
//- Web/Startup.cs
class Startup {
  void Configure(IApplicationBuilder app) => app.UseRouting().UseEndpoints(endpoints => {
    endpoints.MapAreaControllerRoute("admin", "Admin", "manage/{controller}/{action=Index}");
    endpoints.MapControllerRoute(name: "about", pattern: "about", defaults: new { controller = "Home", action = "Info" });
    endpoints.MapDefaultControllerRoute();
  });
}
//- Web/Home.cs
public class HomeController : Controller {
  public IActionResult Index() => View(new object());
  [HttpPost, ActionName("Info")] public IActionResult About(string name) => name == "" ? View("Error") : View(name);
}
[Area("Admin")] public class UsersController : Controller { public IActionResult Index() => View(); }
//- Web/Views/Home/Index.cshtml
<p>
//- Web/Views/Home/Info.cshtml
<p>
//- Web/Views/Shared/Error.cshtml
<p>
//- Web/Areas/Admin/Views/Users/Index.cshtml
<p>
//- Tests/HomeTests.cs
class HomeTests { Task Root(HttpClient client) => client.GetAsync("/"); }`);
  expect(routes).toEqual([
    "ANY /Home/Index/{id} -> HomeController.Index()",
    "ANY /manage/Users/Index -> UsersController.Index()",
    "POST /Home/Info/{id} -> HomeController.About(string)",
    "POST /about -> HomeController.About(string)",
  ]);
  expect(wired("renders")).toEqual([
    "HomeController.About(string) -> Web/Views/Shared/Error.cshtml",
    "HomeController.Index() -> Web/Views/Home/Index.cshtml",
    "UsersController.Index() -> Web/Areas/Admin/Views/Users/Index.cshtml",
  ]);
  expect(wired("requests")).toEqual(["HomeTests.Root(HttpClient) -> ANY /Home/Index/{id}"]);
});

test("minimal APIs are grouped, and clients request them", async () => {
  const { routes, gaps, wired } = await wiring(`${PROJECT}
//- Web/Program.cs
var app = WebApplication.CreateBuilder(args).Build();
app.MapGroup("/api").WithTags("a").MapItems().RequireAuthorization("user");
Items.MapMore(app.MapGroup("more"));
foreach (var name in new[] { "a", "b" }) app.MapMethods($"/{name}", [HttpMethods.Options], () => 1);
app.MapHub<Chat>("/chat");
new Other.Mapper().MapGet("/decoy", () => 1);
class Chat {}
//- Web/Items.cs
class Validate {}
static class Items {
  public static RouteGroupBuilder MapItems(this IEndpointRouteBuilder routes) {
    var group = routes.MapGroup("items");
    group.MapGet("/{id:int}", Show).WithName("show").Produces(200).AllowAnonymous();
    group.MapPost(Add).AddEndpointFilter<Validate>();
    return group;
  }
  public static void MapMore(this RouteGroupBuilder group) => group.MapDelete("{id}", Show);
  public static void Unseen(IEndpointRouteBuilder routes) => routes.MapPut("/lost", Show);
  static RouteHandlerBuilder MapPost(this IEndpointRouteBuilder routes, Delegate handler) => routes.MapPost("/", handler);
  static void Show() {}
  [Authorize("editor")] static void Add() {}
}
//- Client/Client.csproj
<Project Sdk="Microsoft.NET.Sdk"></Project>
//- Client/Client.cs
class Client(HttpClient http) {
  readonly string root = "api/items";
  Task Show(int id) => http.GetFromJsonAsync<string>($"{root}/{id}?full=1");
  Task Add() { var message = new HttpRequestMessage(HttpMethod.Post, root); return http.SendAsync(message); }
  Task Remove() => Send(HttpMethod.Delete, "/more/1");
  Task Send(HttpMethod method, string path) => http.SendAsync(new() { Method = method, RequestUri = new Uri(path, UriKind.Relative) });
  Task Outside() => new HttpClient { BaseAddress = new Uri("https://example.com/") }.GetAsync("api/items/1");
}`);
  expect(routes).toEqual([
    "ANY /chat -> Chat",
    "DELETE /more/{id} -> Items.Show()",
    "GET /api/items/{id} -> Items.Show() [RequireAuthorization(user), AllowAnonymous]",
    "OPTIONS /a",
    "OPTIONS /b",
    "POST /api/items -> Items.Add() [RequireAuthorization(user), Authorize(editor), Validate]",
    "PUT /{?}/lost -> Items.Show()",
  ]);
  expect(gaps).toEqual([]);
  expect(wired("requests")).toEqual([
    "Client.Add() -> POST /api/items",
    "Client.Remove() -> DELETE /more/{id}",
    "Client.Show(int) -> GET /api/items/{id}",
  ]);
});

test("endpoints that are found by reflection lie where their interface is called", async () => {
  const { routes } = await wiring(`${PROJECT}
//- Web/Program.cs
var app = WebApplication.Create();
app.MapAll(app.MapGroup("v1"));
//- Web/IEndpoint.cs
interface IEndpoint { void MapEndpoint(IEndpointRouteBuilder routes); }
static class Extensions {
  public static void MapAll(this WebApplication app, RouteGroupBuilder? group = null) {
    IEndpointRouteBuilder routes = group is null ? app : group;
    foreach (IEndpoint endpoint in Find()) endpoint.MapEndpoint(routes);
  }
}
//- Web/Endpoints.cs
class A : IEndpoint { public void MapEndpoint(IEndpointRouteBuilder routes) => routes.MapGet("a", () => 1); }
class B : Carter.ICarterModule { public void AddRoutes(IEndpointRouteBuilder routes) => routes.MapGet("b", () => 1); }`);
  expect(routes).toEqual(["GET /b", "GET /v1/a"]);
});

test("MediatR's messages trigger their handlers", async () => {
  const { wired } = await wiring(`
//- Usings.cs
global using MediatR;
//- Messages.cs
record Add : IRequest<int>; record Changed : INotification; record Added : Changed; record Removed : Changed;
//- Handlers.cs
class AddHandler : IRequestHandler<Add, int> { public Task<int> Handle(Add request, CancellationToken token) {} }
class Audit : INotificationHandler<Changed> { public Task Handle(Changed message, CancellationToken token) {} }
class Mail : INotificationHandler<Added>, INotificationHandler<Removed> {
  public Task Handle(Added message, CancellationToken token) {}
  public Task Handle(Removed message, CancellationToken token) {}
}
//- Shop.cs
class Shop(ISender sender, IMediator mediator, Other.IBus bus) {
  Task Add(Add command) => sender.Send(command);
  Task Remove() => mediator.Publish(new Removed());
  Task Decoy() => bus.Send(new Add());
}`);
  expect(wired("triggers")).toEqual([
    "Shop.Add(Add) -> AddHandler.Handle(Add,CancellationToken)",
    "Shop.Remove() -> Audit.Handle(Changed,CancellationToken)",
    "Shop.Remove() -> Mail.Handle(Removed,CancellationToken)",
  ]);
});
