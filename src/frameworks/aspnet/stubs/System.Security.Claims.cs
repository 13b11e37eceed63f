class ClaimsPrincipal {}
