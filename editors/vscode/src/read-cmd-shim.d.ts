declare module "read-cmd-shim" {
  /** The script that the shim starts, relative to the shim's folder. */
  export default function readCmdShim(path: string): Promise<string>;
}
