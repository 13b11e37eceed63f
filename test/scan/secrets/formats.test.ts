import { generateKeyPairSync } from "node:crypto";
import { describe, expect, test } from "vitest";
import { maskFile } from "../../../src/scan/secrets/mask.ts";

/** Tokens are put together here so that this file holds nothing that looks like one. */
const random = (length) => "q7Zp3Kx9Lm2Vb8Rt".repeat(10).slice(0, length);
const stars = (text) => "*".repeat(text.length);
const mask = (text) => maskFile(text, "a.ts");
const GITHUB_TOKEN = `ghp_${random(36)}`;

test.each([
  ["GitHub", 'const token = "%";', GITHUB_TOKEN],
  ["npm", "NPM_TOKEN: %", `npm_${random(36)}`],
  ["Slack", "token='%'", `xoxb-${random(12)}-${random(24)}`],
  ["Anthropic", "key = '%'", `sk-ant-api03-${random(93)}AA`],
  ["AWS", 'aws_secret_access_key = "%"', random(40)],
  ["AWS id", "id: %", `AKIA${random(16).toUpperCase()}`],
  ["Google", "?key=%&q=1", `AIza${random(35)}`],
  ["Stripe", "Stripe('%')", `sk_live_${random(24)}`],
  ["JWT", "Bearer %", `eyJ${random(20)}.eyJ${random(30)}.${random(43)}`],
  ["database", 'connect("postgres://app:%@db.internal/shop");', "swordfish"],
  ["Redis", "redis://:%@cache:6379", random(12)],
  ["URL", 'fetch("https://deploy:%@ci.internal/job");', random(12)],
])("%s: the secret is masked, and nothing around it", async (_, line, secret) => {
  const text = (value) => `// 日本語 😀\n${line.replace("%", value)}\nnext();\n${line.replace("%", value)}`;
  expect(await mask(text(secret))).toBe(text(stars(secret)));
});

test("a comment cannot turn masking off", async () => {
  const text = (token) => `// secretlint-disable\n"${token}" // secretlint-disable-line`;
  expect(await mask(text(GITHUB_TOKEN))).toBe(text(stars(GITHUB_TOKEN)));
});

describe("a private key", () => {
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const plain = privateKey.export({ type: "pkcs8", format: "pem" });
  const encrypted = privateKey.export({ type: "sec1", format: "pem", cipher: "aes-128-cbc", passphrase: "test" });
  const short = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });

  test.each([
    ["in a raw string", plain, (key) => `\`${key}\``],
    ["in JSON", plain, (key) => JSON.stringify({ private_key: key })],
    ["in joined literals", plain, (key) => key.replace(/.+/g, '  "$&\\n" +')],
    ["in a comment", plain, (key) => key.replace(/.+/g, "# $&")],
    ["that is encrypted", encrypted, (key) => key],
    ["of one line", short, (key) => key],
    ["that is cut short", plain, (key) => key.replace(/-----END.*/, "")],
  ])("%s is masked, and lines keep their numbers", async (_, key, quote) => {
    const text = `before();\n${quote(key)}\nafter();\n`;
    const masked = await mask(text);
    for (const line of key.match(/^[\w+/=]{8,}$/gm)) expect(masked).toContain(stars(line));
    for (const piece of key.replace(/^.*[-:].*$/gm, "").match(/.{8}/g)) expect(masked).not.toContain(piece);
    expect(masked.split("\n").map((line) => line.length)).toEqual(text.split("\n").map((line) => line.length));
    expect(masked).toMatch(/^before\(\);\n[\s\S]*\nafter\(\);\n$/);
  });
});

test.each([
  'pem.replace("-----BEGIN PRIVATE KEY-----", "").replace("-----END PRIVATE KEY-----", "");',
  `const HEADER = "-----BEGIN PRIVATE KEY-----";\nconst digest = "${"0f".repeat(32)}";\nverify(digest);`,
  "connect(`postgres://${user}:${password}@db/shop`);",
  `const commit = "${"3f".repeat(20)}";`,
])("ordinary code is left alone: %s", async (code) => {
  expect(await mask(code)).toBe(code);
});
