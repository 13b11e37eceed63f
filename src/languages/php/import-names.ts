/** `composer.lock` tells a package's namespaces. Without it, `symfony/http-kernel` is taken for `Symfony\HttpKernel`. */
import type { ImportRule } from "../import-names.ts";

export const PACKAGIST: ImportRule = {
  ecosystem: "Packagist",
  isExact: false,
  prefixesOf: namespacesOf,
  fold: (name) => name.toLowerCase(),
};

function namespacesOf(name: string): string[] {
  const [vendor = "", project = ""] = name.replace(/[-_]/g, "").split("/");
  return vendor.startsWith(project) ? [vendor] : [`${vendor}.${project}`, `${vendor}.component.${project}`];
}
