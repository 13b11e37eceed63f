using Microsoft.AspNetCore.Builder;
using Microsoft.AspNetCore.Http;
using Microsoft.AspNetCore.Routing;
using Microsoft.Extensions.Configuration;
using Microsoft.Extensions.DependencyInjection;
using Microsoft.Extensions.Hosting;
using Microsoft.Extensions.Logging;
class ControllerBase {
  System.Security.Claims.ClaimsPrincipal User; HttpContext HttpContext; HttpRequest Request; HttpResponse Response;
  IUrlHelper Url; Microsoft.AspNetCore.Mvc.ModelBinding.ModelStateDictionary ModelState;
}
class Controller : ControllerBase {}
