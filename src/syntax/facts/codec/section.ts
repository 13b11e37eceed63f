/**
 * The bytes of an outline or a body: two lengths, then line numbers, strings as JSON, and all other values.
 *
 * Lines stand apart so that the rest can be hashed without them. Numbers take seven bits to a byte.
 */
const HEADER_BYTES = 8;

export class SectionWriter {
  private readonly lines: number[] = [];
  private readonly values: number[] = [];
  private readonly strings = new Map<string, number>();

  count(value: number): void {
    append(this.values, value);
  }

  integer(value: number): void {
    append(this.values, (value << 1) ^ (value >> 31));
  }

  optionalCount(value: number | undefined): void {
    append(this.values, value === undefined ? 0 : value + 1);
  }

  flag(value: boolean | undefined): void {
    this.values.push(value === undefined ? 0 : value ? 2 : 1);
  }

  line(value = 0): void {
    append(this.lines, value);
  }

  string(value: string | undefined): void {
    let number = value === undefined ? 0 : this.strings.get(value);
    if (number === undefined) {
      number = this.strings.size + 1;
      this.strings.set(value as string, number);
    }
    append(this.values, number);
  }

  finish(): Uint8Array {
    const { lines, values } = this;
    const strings = JSON.stringify([...this.strings.keys()]);
    const stringsStart = HEADER_BYTES + lines.length;
    const valuesStart = stringsStart + Buffer.byteLength(strings);
    // Not from the shared pool, all of which would be copied when this goes to another thread.
    const bytes = Buffer.allocUnsafeSlow(valuesStart + values.length);
    bytes.writeUInt32LE(stringsStart, 0);
    bytes.writeUInt32LE(valuesStart, 4);
    bytes.set(lines, HEADER_BYTES);
    bytes.write(strings, stringsStart);
    bytes.set(values, valuesStart);
    return bytes;
  }
}

export class SectionReader {
  private readonly lines: Numbers;
  private readonly values: Numbers;
  private readonly strings: readonly string[];

  constructor(section: Uint8Array) {
    const bytes = asBuffer(section);
    const valuesStart = bytes.readUInt32LE(4);
    this.lines = { bytes, at: HEADER_BYTES };
    this.values = { bytes, at: valuesStart };
    this.strings = JSON.parse(bytes.toString("utf8", bytes.readUInt32LE(0), valuesStart));
  }

  count(): number {
    return take(this.values);
  }

  integer(): number {
    const value = take(this.values);
    return (value >>> 1) ^ -(value & 1);
  }

  optionalCount(): number | undefined {
    const value = take(this.values);
    return value === 0 ? undefined : value - 1;
  }

  flag(): boolean | undefined {
    const value = take(this.values);
    return value === 0 ? undefined : value === 2;
  }

  line(): number {
    return take(this.lines);
  }

  /** The caller knows which strings were written here. */
  string<Text extends string | undefined = string>(): Text {
    const number = take(this.values);
    return (number === 0 ? undefined : this.strings[number - 1]) as Text;
  }
}

export function withoutLines(section: Uint8Array): Uint8Array {
  return section.subarray(asBuffer(section).readUInt32LE(0));
}

interface Numbers {
  readonly bytes: Uint8Array;
  at: number;
}

function append(bytes: number[], value: number): void {
  let rest = value >>> 0;
  for (; rest > 0x7f; rest >>>= 7) bytes.push((rest & 0x7f) | 0x80);
  bytes.push(rest);
}

function take(numbers: Numbers): number {
  let byte = numbers.bytes[numbers.at++] ?? 0;
  let value = byte & 0x7f;
  for (let shift = 7; byte > 0x7f; shift += 7) {
    byte = numbers.bytes[numbers.at++] ?? 0;
    value |= (byte & 0x7f) << shift;
  }
  return value;
}

function asBuffer({ buffer, byteOffset, byteLength }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}
