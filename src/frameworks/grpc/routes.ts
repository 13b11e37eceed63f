/** Each method of a service is a route, whose name is its path. */
import type { Rules } from "../wiring/rules.ts";

export const rules: Rules = {
  hasGlobalPaths: true,
  onFile(run) {
    const server = run.make("grpc.Server");
    run.serve(server);
    for (const method of run.declarationsIn(run.path)) {
      if (method.kind !== "method" || method.parent?.kind !== "interface") continue;
      const path = `/${run.qualifiedNameOf(method.parent)}/${method.name}`;
      run.route(server, { methods: "RPC", path, name: path, site: run.siteOf(method) });
    }
  },
};
