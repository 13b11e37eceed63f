declare module "mvncmp" {
  export function compare(left: string, right: string): number;
}
