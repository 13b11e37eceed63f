import { c } from "../../languages/c/index.ts";
import { java } from "../../languages/java/index.ts";
import { rust } from "../../languages/rust/index.ts";
import type { Framework } from "../framework.ts";

const native = { signs: ["JNIEnv"], load: async () => (await import("./rules.ts")).nativeRules };

/** Native code turns it on. */
export const jni: readonly Framework[] = [
  { name: "jni", language: c, wiring: native },
  { name: "jni", language: rust, wiring: native },
  {
    name: "jni",
    language: java,
    wiring: {
      cue: /\bnative\s[^;(]{1,200}\(|\bexternal\s[\w\s]{0,40}fun\b/,
      load: async () => (await import("./rules.ts")).jvmRules,
    },
  },
];
