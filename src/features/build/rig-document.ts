/** The paper's field names and their order. docs/build.md lists what Portolan adds. */
import type { Caveats } from "./summary.ts";

export interface RigDocument {
  readonly repo: { readonly name: string; readonly root: "." };
  readonly build: RigBuild;
  readonly components: readonly RigComponent[];
  readonly aggregators: readonly RigNode[];
  readonly runners: readonly RigRunner[];
  readonly tests: readonly RigTest[];
  readonly external_packages: readonly RigPackage[];
  readonly package_managers: readonly { readonly id: string; readonly name: string; readonly package_name: string }[];
  readonly evidence: readonly { readonly id: string; readonly line: readonly string[] }[];
}

/** Of the main build root. */
export interface RigBuild extends Caveats {
  readonly system: string | null;
  readonly generator: null;
  readonly type: string | null;
  readonly configure_cmd: string | null;
  readonly test_cmd: string | null;
  readonly build_cmd: string | null;
  readonly install_cmd: string | null;
  readonly build_directory: string | null;
  readonly output_directory: string | null;
  readonly install_directory: string | null;
  readonly systems: readonly string[];
  readonly other_roots?: readonly RigRoot[];
  /** How many of each a budget left out. */
  readonly omitted?: {
    readonly [Part in
      | "components"
      | "aggregators"
      | "runners"
      | "tests"
      | "external_packages"
      | "other_roots"
      | "source_lists"]?: number;
  };
}

export interface RigRoot {
  readonly system: string;
  readonly directory: string;
  readonly configure_cmd?: string;
  readonly test_cmd?: string;
  readonly build_cmd?: string;
  readonly install_cmd?: string;
}

export interface RigSources {
  readonly source_files: readonly string[];
  /** How many a budget left out. */
  readonly omitted_source_files?: number;
}

export interface RigNode {
  readonly id: string;
  readonly name: string;
  readonly depends_on_ids: readonly string[];
  /** How many more a budget left out. */
  readonly omitted_dependencies?: number;
  readonly evidence_ids: readonly string[];
}

export interface RigComponent extends RigNode, RigSources {
  readonly relative_path?: string;
  readonly locations: readonly string[];
  readonly type: string;
  readonly programming_language: string;
  readonly external_packages_ids: readonly string[];
}

export interface RigRunner extends RigNode {
  readonly arguments: readonly string[];
  readonly args_nodes_ids: readonly string[];
}

export interface RigTest extends RigNode, RigSources {
  readonly test_executable_component_id?: string;
  readonly test_components_ids: readonly string[];
  readonly components_being_tested_ids: readonly string[];
  readonly test_framework: string;
}

export interface RigPackage {
  readonly id: string;
  readonly name: string;
  readonly package_manager_id: string;
  /** As declared. */
  readonly versions: readonly string[];
  readonly evidence_ids: readonly string[];
}
