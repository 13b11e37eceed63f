/** Copies, since the bytes may not be aligned. */
export function int32sOf(bytes: Uint8Array): Int32Array {
  return new Int32Array(new Uint8Array(bytes).buffer);
}
