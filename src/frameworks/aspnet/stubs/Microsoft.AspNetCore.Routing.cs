using Microsoft.AspNetCore.Builder;
using Microsoft.AspNetCore.Http;
using Microsoft.AspNetCore.Routing;
using Microsoft.Extensions.Configuration;
using Microsoft.Extensions.DependencyInjection;
using Microsoft.Extensions.Hosting;
using Microsoft.Extensions.Logging;
interface IEndpointRouteBuilder {}
sealed class RouteGroupBuilder : IEndpointRouteBuilder, IEndpointConventionBuilder {}
