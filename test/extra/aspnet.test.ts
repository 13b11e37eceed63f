/** Compares routes with those of ASP.NET Core. It needs the .NET SDK, and downloads nothing. */
import { execFileSync } from "node:child_process";
import { testWithTool } from "../support/tools.ts";
import { checkAgainstRun } from "./real-routers.ts";

const sdkVersion = () => parseInt(execFileSync("dotnet", ["--version"], { encoding: "utf8" }), 10).toFixed(1);

const project = () => `
//- nuget.config
<configuration><packageSources><clear/></packageSources></configuration>
//- Web.csproj
<Project Sdk="Microsoft.NET.Sdk.Web"><PropertyGroup>
  <TargetFramework>net${sdkVersion()}</TargetFramework><ImplicitUsings>enable</ImplicitUsings><UseAppHost>false</UseAppHost>
</PropertyGroup></Project>
//- Program.cs
using Microsoft.AspNetCore.Mvc.Controllers;
var builder = WebApplication.CreateBuilder();
builder.Services.AddControllers();
var app = builder.Build();
app.MapControllerRoute("areas", "{area:exists}/{controller}/{action=Index}");
app.MapControllerRoute("about", "about", new { controller = "Home", action = "Info" });
app.MapDefaultControllerRoute();
app.MapGroup("/v1").MapNotes().WithTags("notes");
foreach (var endpoint in ((IEndpointRouteBuilder)app).DataSources.SelectMany(source => source.Endpoints).Cast<RouteEndpoint>()) {
  if (endpoint.Metadata.GetMetadata<ISuppressMatchingMetadata>() != null) continue;
  var path = endpoint.RoutePattern.RawText;
  foreach (var (name, value) in endpoint.RoutePattern.RequiredValues)
    path = System.Text.RegularExpressions.Regex.Replace(path, "{" + name + "[^}]*}", $"{value}");
  var code = endpoint.Metadata.GetMetadata<ControllerActionDescriptor>()?.MethodInfo ?? endpoint.Metadata.GetMetadata<System.Reflection.MethodInfo>();
  foreach (var method in endpoint.Metadata.GetMetadata<IHttpMethodMetadata>()?.HttpMethods ?? ["ANY"])
    Console.WriteLine($"ROUTE {method} /{path} {code.Name}");
}
//- Api.cs
using Microsoft.AspNetCore.Mvc;
public static class Notes {
  public static RouteGroupBuilder MapNotes(this IEndpointRouteBuilder routes) {
    var group = routes.MapGroup("notes/{user}");
    group.MapGet("/", List);
    group.MapMethods("{id:int?}", ["PUT", HttpMethods.Patch], List);
    return group;
  }
  static void List() {}
}
public class ApiAttribute(int version) : RouteAttribute($"api/v{version}/[controller]");
[Route("base")] public abstract class Crud<T> : ControllerBase {
  [HttpGet("{id}")] public virtual void Show(T id) {}
  [HttpDelete("old")] public virtual void Remove() {}
  [NonAction] public void Help() {}
}
public class TagsController : Crud<int> {
  [HttpGet(Name = "named"), HttpPost("other")] public void Named() {}
}
[Api(1), Route("[controller]/[action]")] public class ItemsController : Crud<string> {
  public override void Show(string id) {}
  [HttpDelete("new")] public override void Remove() {}
  [HttpGet, HttpPost("post")] public void MixedAsync() {}
  [HttpPut, Route("a"), Route("~/b"), HttpPatch("c")] public void Many() {}
  [AcceptVerbs("GET", "HEAD", Route = "/all/{**rest}")] public void All() {}
  public void Plain() {}
  public static void Static() {}
  public void Generic<U>() {}
}
public class HomeController : Controller {
  public void Index() {}
  [HttpPost, ActionName("Info")] public void About() {}
  [HttpGet("own")] public void Own() {}
  public override void OnActionExecuting(Microsoft.AspNetCore.Mvc.Filters.ActionExecutingContext context) {}
}
[Area("Admin")] public class UsersController : Controller { public void Index() {} }
class HiddenController : Controller { public void Index() {} }`;

testWithTool("dotnet", "routes are those of ASP.NET Core", () =>
  checkAgainstRun(project(), [
    ["dotnet", "build", "--disable-build-servers", "--output", "out"],
    ["dotnet", "out/Web.dll"],
  ]),
);
