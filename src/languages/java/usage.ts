import {
  AT_MARKS,
  type Declared,
  type Exemption,
  isOutsideExecutables,
  scopeByVisibility,
  type UsageRules,
} from "../usage.ts";

const SERIALISATION =
  /^(serialVersionUID|serialPersistentFields|readObject(NoData)?|writeObject|readResolve|writeReplace|finalize|clone)$/;
/** Binders and service loaders make an object through these. */
const FACTORY = /^(valueOf|fromString|of|from|provider|getInstance|newInstance)$/;

export const usage: UsageRules = {
  scopeOf: scopeByVisibility,
  isPublished: isOutsideExecutables,
  needsBuildMap: true,
  exemptionOf,
  isConstant: ({ head }) => /\bstatic\b/.test(head) && /\bfinal\b/.test(head),
  mayOverride: ({ symbol, head }) => symbol.visibility !== "private" && !/\bstatic\b/.test(head),
  marks: AT_MARKS,
  findsTypes: true,
  loadsByPath: false,
  importsNeedContent: "folder",
  literalsOf: (type) => [`${type}.class`, `${type}::class`],
  reflection: /\b(get(Declared)?(Method|Field)s?|forName|loadClass|find(Virtual|Static))\(/,
  ownReflection: { members: /(\.class|getClass\(\))\s*\.get(Declared)?(Method|Field)/ },
  directive: /\{@(link|value)|@(see|throws)\b/,
  pureCalls: /(^|\.)(getLogger|compile|of|asList|empty\w+|ofPattern|Object|\w*(List|Map|Set))$/,
};

function exemptionOf({ symbol: { kind, name, visibility }, head }: Declared): Exemption | undefined {
  if (/^(main|premain|agentmain)$/.test(name)) return "entry";
  // The runtime of Android reads this field of whatever it unpacks.
  if (
    name === "CREATOR" ||
    SERIALISATION.test(name) ||
    (kind === "method" && FACTORY.test(name)) ||
    /\bnative\b/.test(head)
  )
    return "language";
  return kind === "method" &&
    visibility !== "private" &&
    /^(get|is|set)\p{Lu}/u.test(name) &&
    !/\bstatic\b/.test(head) &&
    isAccessor(head)
    ? "data"
    : undefined;
}

/** Serialisers and expression languages find these by reflection. */
function isAccessor(head: string): boolean {
  return /\b(get|is)\w+\(\s*\)|\bset\w+\(/.test(head);
}
