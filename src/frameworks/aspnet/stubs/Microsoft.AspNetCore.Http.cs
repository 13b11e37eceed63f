using Microsoft.AspNetCore.Builder;
using Microsoft.AspNetCore.Http;
using Microsoft.AspNetCore.Routing;
using Microsoft.Extensions.Configuration;
using Microsoft.Extensions.DependencyInjection;
using Microsoft.Extensions.Hosting;
using Microsoft.Extensions.Logging;
class HttpContext {
  System.Security.Claims.ClaimsPrincipal User; HttpRequest Request; HttpResponse Response;
  IServiceProvider RequestServices;
}
class HttpRequest { HttpContext HttpContext; }
class HttpResponse { HttpContext HttpContext; }
interface IHttpContextAccessor { HttpContext HttpContext { get; } }
