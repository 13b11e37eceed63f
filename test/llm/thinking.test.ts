import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withThoughtsApart } from "../../src/llm/thoughts.ts";
import { realTokens } from "../packing/real-tokens.ts";
import { MODELS, modelServer, runAsync, useModel } from "../support/model-server.ts";
import { project } from "../support/portolan.ts";
import { connect } from "./connect.ts";
import { SHOP } from "./shop.ts";

const thinking = "hmm ".repeat(3000);
const gap = { prefix: "a = ", suffix: ";", chatPrompt: "Complete it", maxTokens: 100 };

describe.each([...MODELS, "compatible/stand-in"])("%s", (name) => {
  test.each([undefined, 8000])("has room to think before a short answer, with a limit of %s", async (maxTokens) => {
    const { model } = await connect(name, { thinking, text: "42" }, { maxTokens });
    expect(await model.fill(gap)).toEqual({ model: name, method: "chat", text: "42" });
    expect(await model.generate("Pick", 600)).toBe("42");
  });

  test("says so when thinking uses up the limit", async () => {
    const { model, notices } = await connect(name, { thinking, text: "42" }, { maxTokens: 2000 });
    const message = `${name}: the reply is empty; thinking used up the limit of 2,000 tokens; the modelMaxTokens setting allows more`;
    await expect(model.fill(gap)).rejects.toThrow(message);
    await expect(model.reply("?")).rejects.toThrow(message);
    expect(await model.generate("Pick", 600)).toBe("");
    expect(notices).toEqual([message]);
  });

  test("is stopped when a short answer runs on, unless the user allows more", async () => {
    const text = "b = 1;\n".repeat(200);
    const stopped = await (await connect(name, { thinking, text, end: "stall" })).model.fill(gap);
    expect(stopped.partial.cause).toBe("length");
    expect(realTokens(stopped.text)).toBeCloseTo(102, -1);
    expect((await (await connect(name, text, { maxTokens: 5000 })).model.fill(gap)).text).toBe(text);
  });

  test("keeps thoughts between tags out of the answer, and out of its limit", async () => {
    const { model } = await connect(name, `<think>${"hmm ".repeat(200)}["no"]</think>\n\n  42`);
    expect(await model.fill(gap)).toEqual({ model: name, method: "chat", text: "  42" });
    const unfinished = await connect(name, { text: "<think>hmm", end: "length" });
    await expect(unfinished.model.reply("?")).rejects.toThrow("thinking used up");
  });
});

test.each([{ text: "<think>Let me see" }, { text: "", end: "length" }])(
  "a model that answers %j in a gap is asked in a chat",
  async (reply) => {
    const { model } = await connect("compatible/m", [reply, { thinking, text: "42" }], { fill: "suffix" });
    expect(await model.fill(gap)).toMatchObject({ method: "chat", text: "42" });
  },
);

test("tags are found however the text is divided, and only at its start", async () => {
  const cases = fc.constantFrom(
    ["\n<think>a </thin b</think>\n\nIt is <think>.</think>", "It is <think>.</think>"],
    ["  <thing> and <think>x</think>", "  <thing> and <think>x</think>"],
    ["<thi", "<thi"],
    ["<think></think>", ""],
  );
  const property = fc.asyncProperty(cases, fc.integer({ min: 1, max: 60 }), async ([written, answer], size) => {
    const pieces = written.match(new RegExp(`.{1,${size}}`, "gs")).map((text) => ({ type: "text", text }));
    let text = "";
    for await (const part of withThoughtsApart([...pieces, { type: "end" }]))
      if (part.type === "text") text += part.text;
    expect(text).toBe(answer);
  });
  await fc.assert(property, { seed: 11, numRuns: 200 });
});

test("complete prints what a reasoning model writes, or why it wrote nothing", async () => {
  const server = await modelServer({ thinking, text: "total" });
  const complete = (settings) => runAsync(useModel(project(SHOP), server, settings), "complete", "till.ts:4:10");
  expect(await complete({})).toMatchObject({ status: 0, stdout: "total\n" });
  expect(await complete({ modelMaxTokens: 500 })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("thinking used up the limit of 500 tokens"),
  });
});
