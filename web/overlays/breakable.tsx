/** A name that is never cut off: a line that is too short for it breaks after one of its parts. */
export function Breakable({ name }: { readonly name: string }) {
  return <>{name.split(/(?<=[.:/,(])/).flatMap((part, index) => [part, <wbr key={index} />])}</>;
}
