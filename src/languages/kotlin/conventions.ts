import { type Conventions, wordSet } from "../conventions.ts";
import { sharedNames } from "../exports.ts";
import { MAVEN } from "../java/import-names.ts";
import { isKnownOnJvm } from "../java/known-names.ts";

/** The commonest of those that every file imports. */
const DEFAULT_NAMES = wordSet(`
  Any Array BooleanArray ByteArray Char CharArray Collection DoubleArray FloatArray Int IntArray JvmField JvmName
  JvmOverloads JvmStatic Lazy List LongArray Map MutableList MutableMap MutableSet Nothing Pair Regex Result Sequence
  Set Suppress Synchronized TODO Throws Triple Unit Volatile ArrayList HashMap HashSet LinkedHashMap LinkedHashSet
  arrayListOf arrayOf assert buildList buildMap buildString byteArrayOf check checkNotNull emptyArray emptyList
  emptyMap emptySet error hashMapOf hashSetOf intArrayOf lazy linkedMapOf listOf listOfNotNull mapOf maxOf minOf
  mutableListOf mutableMapOf mutableSetOf print println readLine readln repeat require requireNotNull run runCatching
  sequence sequenceOf setOf synchronized with`);

export const CONVENTIONS: Conventions = {
  packages: MAVEN,
  hasOtherSource: (use) => DEFAULT_NAMES.has(use.name) || isKnownOnJvm(use),
  exportsOf: sharedNames,
  hasInheritance: true,
  isDuckTyped: false,
  hasInlineTests: false,
  otherNamesOf: ({ kind, name }) =>
    kind === "field" || kind === "variable"
      ? ["get", "set"].map((verb) => verb + name.charAt(0).toUpperCase() + name.slice(1))
      : [],
  protocolMethods: undefined,
  mayCreate: () => true,
  runsTopLevel: false,
  inertLines: undefined,
  runsOnLoad: undefined,
  loadsSilently: undefined,
  moduleNameOf: undefined,
  loadUsageRules: async () => (await import("./usage.ts")).usage,
  obeyedComments: undefined,
  blankLineDetachesComment: false,
};
