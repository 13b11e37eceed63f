import { expect, test } from "vitest";
import { matchesPattern } from "../../src/frameworks/wiring/path-patterns.ts";
import { wiring } from "../support/wiring.ts";

test("files are routes by their places, behind the middleware that matches them", async () => {
  const page = "export default function Page() {}";
  const { routes } = await wiring(`
//- web/next.config.js
const withPlugin = require("plugin")();
module.exports = withPlugin({ basePath: "/shop" });
//- web/src/middleware.ts
export function middleware() {}
export const config = { matcher: ["/((?!api|docs).*)", "/api/items/:path*"] };
//- web/src/lib.ts
export const handlers = make();
export function update() {}
//- web/src/app/(store)/api/items/[id]/route.ts
export async function GET() {}
export { update as PUT } from "../../../../../lib";
function POST() {}
//- web/src/app/api/auth/[...rest]/route.ts
import { handlers } from "../../../../lib";
export const { GET, POST } = handlers;
//- web/src/app/page.tsx
${page}
//- web/src/app/docs/[[...slug]]/page.tsx
${page}
//- web/src/app/_parts/page.tsx
${page}
//- web/src/app/@modal/(.)photo/page.tsx
${page}
//- web/src/pages/_app.tsx
${page}
//- web/src/pages/old/index.tsx
${page}
//- web/src/pages/api/ping.js
module.exports = function ping() {};
//- other/pages/decoy.tsx
${page}
`);
  expect(routes).toEqual([
    "ANY /shop/api/ping -> ping",
    "GET /shop -> Page [middleware]",
    "GET /shop/api/auth/{rest} -> GET",
    "GET /shop/api/items/{id} -> GET [middleware]",
    "GET /shop/docs/{slug} -> Page",
    "GET /shop/old -> Page [middleware]",
    "POST /shop/api/auth/{rest} -> POST",
    "PUT /shop/api/items/{id} -> update [middleware]",
  ]);
});

test.each([
  ["/a/:id", "/a/{id}", "/a"],
  ["/a/:rest+", "/a/b/c", "/a"],
  ["/a/:page?", "/a", "/a/b/c"],
  ["/(a|b)(.*)", "/b/c", "/c"],
  ["a/(.*)", "/a/b", "/b"],
  ["/((?!a$|.*\\.png).*)", "/ab", "/a"],
])("%s matches %s and not %s", (pattern, one, other) => {
  expect([one, other].map((path) => matchesPattern(pattern, path))).toEqual([true, false]);
});
