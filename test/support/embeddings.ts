/** A real ONNX model that is small enough to write here, and a stand-in for Hugging Face on the loopback interface. */
import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { folder } from "../scan/folder.ts";

/** Each group is one meaning. Any other word has none. */
export const SYNONYMS = [
  ["refund", "reimbursed"],
  ["ship", "delivered"],
];

/** What the model gives, for a server to give the same. The last number keeps a vector from being all zeros. */
export function meaningsIn(text, synonyms = SYNONYMS) {
  const words = text.split(/\W+/);
  return [...synonyms.map((group) => words.filter((word) => group.includes(word)).length), 1];
}

/** Its graph looks each token up in a table. */
export function modelFiles(synonyms = SYNONYMS) {
  const words = ["[UNK]", "[CLS]", "[SEP]", ...synonyms.flat()];
  const rows = words.map((word) => [...meaningsIn(word, synonyms).slice(0, -1), word === "[CLS]" ? 1 : 0]);
  const tokenizer = {
    added_tokens: [],
    normalizer: { type: "Lowercase" },
    pre_tokenizer: { type: "BertPreTokenizer" },
    post_processor: { type: "BertProcessing", cls: ["[CLS]", 1], sep: ["[SEP]", 2] },
    decoder: null,
    model: {
      type: "WordPiece",
      unk_token: "[UNK]",
      continuing_subword_prefix: "##",
      vocab: Object.fromEntries(words.map((word, id) => [word, id])),
    },
  };
  return { "tokenizer.json": JSON.stringify(tokenizer), "onnx/model.onnx": lookUpModel(rows) };
}

export const modelFolder = (synonyms) => folder(modelFiles(synonyms));

/** `answer` is given each request and its response. */
export async function hub(answer) {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    answer(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, paths, close };
}

/** The numbers are the fields of onnx.proto. */
function lookUpModel(rows) {
  const [FLOAT, INT64] = [1, 7];
  const data = Buffer.from(Float32Array.from(rows.flat()).buffer);
  const table = message([1, rows.length], [1, rows[0].length], [2, FLOAT], [8, "table"], [9, data]);
  const node = message([1, "table"], [1, "input_ids"], [2, "vectors"], [4, "Gather"]);
  const tensor = (name, type) => message([1, name], [2, message([1, message([1, type])])]);
  const ends = [
    [11, tensor("input_ids", INT64)],
    [12, tensor("vectors", FLOAT)],
  ];
  return message([1, 8], [7, message([1, node], [2, "look-up"], [5, table], ...ends)], [8, message([2, 13])]);
}

function message(...fields) {
  const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)]);
  return Buffer.from(
    fields.flatMap(([field, value]) =>
      typeof value === "number"
        ? [field << 3, ...varint(value)]
        : [(field << 3) | 2, ...varint(Buffer.byteLength(value)), ...Buffer.from(value)],
    ),
  );
}
