/** The annotations by which Java's security libraries restrict a method. */
import { firstOfEach } from "../../base/collections.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import { labelOf } from "../wiring/classes.ts";
import type { Run } from "../wiring/rules.ts";
import { annotationsOn } from "./annotations.ts";

export const GUARD_NAMES = [
  "org.springframework.security.access.prepost.PreAuthorize",
  "org.springframework.security.access.prepost.PostAuthorize",
  "org.springframework.security.access.annotation.Secured",
  "io.quarkus.security.Authenticated",
  "io.quarkus.security.PermissionsAllowed",
  ...["javax", "jakarta"].flatMap((root) =>
    ["RolesAllowed", "DenyAll", "PermitAll"].map((word) => `${root}.annotation.security.${word}`),
  ),
  ...["Authentication", "Permissions", "Roles", "User"].map(
    (word) => `org.apache.shiro.authz.annotation.Requires${word}`,
  ),
];

/** Of each kind the nearest counts, so a method comes before its class. `PermitAll` only lifts a restriction. */
export function guardsOf(declarations: readonly Declaration[], run: Run): string[] {
  const all = declarations.flatMap((each) => annotationsOn(each, run)).filter(({ name }) => GUARD_NAMES.includes(name));
  return firstOfEach(all, ({ name }) => (/\.annotation\.security\.|\.Authenticated$/.test(name) ? "roles" : name))
    .filter(({ word }) => word !== "PermitAll")
    .map(labelOf);
}
