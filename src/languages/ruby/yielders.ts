/** The hidden method whose result is what a method yields to its block. */
export function yielderOf(method: string): string {
  return `<yield ${method}>`;
}
