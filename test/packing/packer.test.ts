import { expect, test } from "vitest";
import { Packer } from "../../src/packing/packer.ts";

const versions = (...sizes) => sizes.map((tokens) => ({ tokens }));
const sizesIn = (packer) => [...packer.chosen].map(([piece, { tokens }]) => `${piece} ${tokens}`);

test("a piece takes its fullest version that fits, and one that does not fit is skipped", () => {
  const packer = new Packer(10);
  packer.place("a", versions(11, 7, 1));
  packer.place("b", versions(4));
  packer.place("c", versions(3));
  expect(sizesIn(packer)).toEqual(["a 7", "c 3"]);
});

test("a capped piece grows into what the others leave, and its heading stays paid", () => {
  const packer = new Packer(20);
  packer.place("a", versions(14, 13, 4), { heading: 2, cap: 4 });
  packer.place("b", versions(5));
  expect(sizesIn(packer)).toEqual(["a 4", "b 5"]);
  packer.place("a", versions(14, 13, 4));
  expect(sizesIn(packer)).toEqual(["a 13", "b 5"]);
});
