import { expect, test } from "vitest";
import { Database } from "../../src/store/database.ts";

test("an empty blob, such as the search terms of an empty file, is stored as one by either driver", async () => {
  const db = await Database.open(":memory:");
  db.exec("CREATE TABLE blobs (bytes BLOB NOT NULL)");
  db.run("INSERT INTO blobs VALUES (?)", new Uint8Array(new Int32Array(0).buffer));
  expect(db.all("SELECT typeof(bytes) AS type, length(bytes) AS size FROM blobs")).toEqual([{ type: "blob", size: 0 }]);
  db.close();
});
