/** The paper's field names and their order. docs/build.md lists what Portolan adds. */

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
export interface RigBuild {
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
  /** Why the map may lack things, and how to complete it. */
  readonly partial?: readonly string[];
  readonly problems?: readonly string[];
}

export interface RigNode {
  readonly id: string;
  readonly name: string;
  readonly depends_on_ids: readonly string[];
  readonly evidence_ids: readonly string[];
}

export interface RigComponent extends RigNode {
  readonly relative_path?: string;
  readonly locations: readonly string[];
  readonly type: string;
  readonly programming_language: string;
  readonly source_files: readonly string[];
  readonly external_packages_ids: readonly string[];
}

export interface RigRunner extends RigNode {
  readonly arguments: readonly string[];
  readonly args_nodes_ids: readonly string[];
}

export interface RigTest extends RigNode {
  readonly test_executable_component_id?: string;
  readonly test_components_ids: readonly string[];
  readonly components_being_tested_ids: readonly string[];
  readonly source_files: readonly string[];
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
