import assert from "node:assert/strict";
import { test } from "node:test";
import { patched } from "../src/lib/patch";

test("a set reaches inside lists, and may append to one", () => {
  const changes = [
    [["seats", 0, "name"], "Bo"],
    [["seats", 1], { name: "Cy" }],
  ];
  assert.deepEqual(patched({ seats: [{ name: "Ann" }] }, changes), {
    seats: [{ name: "Bo" }, { name: "Cy" }],
  });
});

test("null is a value, and only a bare path removes", () => {
  assert.deepEqual(patched({ a: 1, b: 2, c: [1, 2] }, [[["a"], null], [["b"]], [["c", 1]]]), {
    a: null,
    c: [1],
  });
});

test("the original is untouched, and shares what did not change", () => {
  const before = { hand: [1], table: { round: 1 } };
  const after = patched(before, [[["table", "round"], 2]]);
  assert.equal(before.table.round, 1);
  assert.equal(after.hand, before.hand);
});
