import { crc32, deflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { folder } from "../../scan/folder.ts";
import { advisory } from "../../support/osv-server.ts";
import { checkout, idsOf, pinned, reasonsOf } from "./scan.ts";

const FLAW = advisory({ id: "SEA-1", name: "rope", fixed: "2.0.0" });
const FILES = { ...pinned({ rope: "1.0.0" }), "requirements.txt": "mast==1.0" };
const NO_PYPI = "mast: the database has no records of PyPI";

const against = (files) => checkout(FILES).vulns({ db: folder(files) });

/** Each entry is a name, its text and perhaps a false size. */
function zip(entries) {
  const numbers = (...fields) =>
    Buffer.concat(fields.map(([value, bytes]) => Buffer.from(Uint32Array.of(value).buffer, 0, bytes)));
  const [bodies, listing] = [[], []];
  for (const [name, text, size = Buffer.byteLength(text)] of entries) {
    const packed = deflateRawSync(text);
    const sizes = [crc32(text), packed.length, size].map((value) => [value, 4]);
    const header = numbers([20, 4], [8, 2], [0, 4], ...sizes, [name.length, 4]);
    const place = numbers([0, 4], [0, 2], [0, 4], [Buffer.concat(bodies).length, 4]);
    listing.push(numbers([0x02014b50, 4], [20, 2]), header, place, Buffer.from(name));
    bodies.push(numbers([0x04034b50, 4]), header, Buffer.from(name), packed);
  }
  const [body, directory] = [Buffer.concat(bodies), Buffer.concat(listing)];
  const counts = numbers([entries.length, 2], [entries.length, 2], [directory.length, 4], [body.length, 4], [0, 2]);
  return Buffer.concat([body, directory, numbers([0x06054b50, 4], [0, 4]), counts]);
}

test.each(["osv-scanner/npm/all.zip", "all.zip"])("%s covers npm alone, whatever else it names", async (path) => {
  const shared = advisory({ id: "SEA-2", name: "other" });
  shared.affected.push(...advisory({ ecosystem: "PyPI", name: "other" }).affected);
  const result = await against({
    [path]: zip([FLAW, shared].map((each) => [`${each.id}.json`, JSON.stringify(each)])),
  });
  expect(idsOf(result)).toEqual(["SEA-1"]);
  expect(reasonsOf(result)).toEqual([NO_PYPI]);
  expect(result).toMatchObject({ checked: 1, source: { newestRecord: "2024-05-01T00:00:00.000Z" } });
});

test("malformed and oversized records are named and skipped", async () => {
  const text = JSON.stringify(FLAW);
  const result = await against({
    "cut.json": text.slice(0, 50),
    "list.json": "[]",
    "npm/all.zip": zip([
      ["huge.json", text, 2 ** 30],
      ["lying.json", " ".repeat(100_000), 10],
      ["SEA-1.json", text],
    ]),
  });
  expect(idsOf(result)).toEqual(["SEA-1"]);
  expect(result.source.skipped.first).toEqual([
    "cut.json: invalid JSON",
    "list.json: not an OSV record",
    "npm/all.zip/huge.json: larger than 32 MB",
    "npm/all.zip/lying.json: damaged, or larger than its header says",
  ]);
});

test.each([
  ["is cut short", zip([["a.json", "{}"]]).subarray(0, 40)],
  ["unpacks to too much", zip(["a", "b"].map((name) => [`${name}.json`, "{}", 30_000_000]))],
])("an archive that %s leaves its ecosystem unknown", async (_, archive) => {
  const result = await against({ "npm/all.zip": archive, "Debian/all.zip": "", "SEA-1.json": JSON.stringify(FLAW) });
  expect(idsOf(result)).toEqual(["SEA-1"]);
  expect(reasonsOf(result)).toEqual(["rope: the archive npm/all.zip could not be read", NO_PYPI]);
});

test("the later copy of a record counts, so a withdrawn one is left out", async () => {
  const withdrawn = { ...FLAW, modified: "2025-01-01T00:00:00Z", withdrawn: "2025-01-01T00:00:00Z" };
  const result = await against({ "a.json": JSON.stringify(withdrawn), "b.json": JSON.stringify(FLAW) });
  expect(result).toMatchObject({ findings: [], checked: 1 });
});

test("a record of the year 1, saved with a byte-order mark, is read", async () => {
  const text = `\uFEFF${JSON.stringify({ ...FLAW, modified: "0001-01-01T00:00:00Z" })}`;
  expect(idsOf(await against({ "a.json": text }))).toEqual(["SEA-1"]);
});

test("a missing database is an error", async () => {
  await expect(checkout(FILES).vulns({ db: "nowhere" })).rejects.toThrow(/database .*nowhere: no such file/);
});
