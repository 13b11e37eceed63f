/**
 * What one file declares, imports and uses: all that the linker needs, without the syntax tree.
 *
 * Invariant: facts depend on the file's text alone. They hold no path, so they are cached by content.
 */

import type { BodyKind, Diagnostic, SymbolKind, Visibility } from "../../graph/model.ts";
import type { Call, Expression, Member, ModuleRequest, Name, Parameter, TypeParameter } from "./expressions.ts";

export interface FileFacts {
  readonly outline: Outline;
  readonly body: Body;
}

/** All that linking another file may look at. */
export interface Outline {
  /** The package that the file says it is in, dotted. */
  readonly packageName?: string;
  /** In source order, owners before their members. The first stands for the file itself. */
  readonly declarations: readonly [Declaration, ...Declaration[]];
  /** Every module that the file names. */
  readonly modules: readonly ModuleRequest[];
  /** Some names hold a replacement character for bytes that were not valid UTF-8. Those bind nothing. */
  readonly hasDamagedNames?: boolean;
}

/** What matters only while this file is being linked. */
export interface Body {
  readonly imports: readonly Import[];
  readonly uses: readonly Use[];
  readonly diagnostics: readonly Diagnostic[];
}

/**
 * Gives an `imports` edge. The target is a module or a global, with any chain of members on top. The edge goes to
 * the last module in the chain or, where packages span files, to the file that declares the last name found.
 */
export interface Import {
  readonly target: Expression;
  readonly line: number;
}

/** A call, or any other mention of a name, and the declaration that it lies in. */
export interface Use {
  readonly expression: Call | Name | Member;
  readonly from: Declaration;
}

/**
 * Three kinds are not symbols: the `file`; a `namespace`, which any file may add to and whose name may be dotted;
 * and an `extension`, which adds its members and supertypes to the type that its `type` names, as a Rust `impl`
 * block does. An extension bears the simple name of that type, or `*` when it applies to a type parameter.
 */
export type DeclarationKind = SymbolKind | "file" | "namespace" | "extension";

export interface Declaration extends DeclarationTraits {
  readonly kind: DeclarationKind;
  readonly name: string;
  readonly parent?: Declaration;
  readonly position: Position;
  typeParameters?: readonly TypeParameter[];
  /** In the order that members are looked up. For a type parameter or associated type, see `TypeParameter`. */
  supertypes?: readonly Supertype[];
  /** Without the receiver, even where the language writes it as the first parameter. */
  parameters?: readonly Parameter[];
  /** As written: the type of a field or variable, a return type, or what an alias or extension stands for. */
  type?: Expression;
  /** Where no type is written: the initial value of a field or variable, or what a function returns. */
  value?: Expression;
  /** The type that an extension function is called on. */
  receiver?: Expression;
  /** A type whose signatures callers see instead of the function's own, as that of the variable which holds it. */
  storedAs?: Expression;
  /** Names that this file or module binds to things declared elsewhere. */
  aliases?: Alias[];
  /** Modules, namespaces or types whose members are all brought into scope. */
  wildcards?: Wildcard[];
  /** Names that a module keeps for the modules within it. A wildcard takes them only when no other source has them. */
  privateNames?: string[];
  /** Where the edges to a hidden declaration go instead, as from a generated getter to its field. */
  standsFor?: Declaration;
  /** Absent for what is hidden. Linking takes no notice. */
  visibility?: Visibility;
  /** The name by which tests ask for what this function gives, or `UNASKED` if they all get it. */
  fixture?: string;
}

/**
 * - `marked`: a test, by an annotation or a macro.
 * - `named`: a test by its name, if it lies in a test file. Facts do not know their path.
 * - `support`: no test, but built only for tests.
 */
export type TestMark = "marked" | "named" | "support";

export interface DeclarationTraits {
  /** Tells namesakes apart in ids: `(String,int)` for an overload, `[get]` for an accessor, `[Display]` for a trait. */
  tag?: string;
  /** Dotted owners that are written as part of the name, such as `A` in `class A::B`. */
  qualifier?: string;
  /** Takes part in look-up but is no node: an anonymous class, an overload signature, a generated member. */
  hidden?: boolean;
  /** Found only by the names that the extractor binds to it: a local function or class, an anonymous one. */
  local?: boolean;
  /** Invisible outside this file: not exported, `static` in C. Access modifiers of members do not count. */
  fileLocal?: boolean;
  test?: TestMark;
  /** The source says that it overrides or implements a method. */
  overrides?: boolean;
  /** Belongs to the type rather than to an instance. */
  static?: boolean;
  /** A method without a body that subtypes must supply; a class that is marked as having no instances of its own. */
  abstract?: boolean;
  /** A private method or constructor, which overrides nothing and is not overridden; a type that has no subtypes. */
  sealed?: boolean;
  /** Announces a function or type that is defined elsewhere. Edges go to the definition when that is known. */
  prototype?: boolean;
  /** A signature alone. Where it ends a run of overloads it is one of them, as an implementation would not be. */
  bodiless?: boolean;
  /** One type with every other open declaration of its qualified name: partial, reopened or merged. */
  open?: boolean;
  /** A method that can be called on a read-only receiver. */
  readOnly?: boolean;
  /** A constructor that also turns an argument into an instance without being called by name. */
  converts?: boolean;
  /** A method that is read like a field. */
  accessor?: boolean;
  /** A variable or field that is made from a function literal, as in `debounce(() => …)`. It calls and is called. */
  wrapsCode?: boolean;
  /** A variable or field that is another name for its value, so that calling it calls that. */
  forwards?: boolean;
  /** Built only for some other platform or configuration, so chosen only when it has no rival. */
  inactive?: boolean;
}

/** Kept apart from the rest, so that moving a declaration does not change a file's interface. */
export interface Position {
  /** The line of the name. */
  readonly line: number;
  /** With decorators, without the doc comment. */
  readonly startLine: number;
  readonly signatureEndLine: number;
  readonly endLine: number;
  readonly docStartLine?: number;
  readonly docEndLine?: number;
  /** These two are as in `SymbolNode`. They stand here because an edit of a body can change them. */
  bodyKind: BodyKind;
  bodyColumn?: number;
}

export interface Supertype {
  readonly relation: "inherits" | "implements";
  readonly type: Expression;
  /** The source does not tell the relation, so it holds only for a type outside the repository. */
  readonly isGuess?: boolean;
  /** Its instance members become static ones, as with Ruby's `extend`. */
  readonly static?: boolean;
  /** Its members hide the type's own, as with Ruby's `prepend`. */
  readonly prepended?: boolean;
}

/** Whether a name can be used by the code of the module that binds it, by code that imports the module, or both. */
export type Reach = "inside" | "outside" | "both";

export interface Alias {
  /** `OWN_NAME`, `WHOLE_MODULE` or an ordinary name. */
  readonly name: string;
  readonly value: Expression;
  readonly reach: Reach;
}

export interface Wildcard {
  readonly value: Expression;
  readonly reach: Reach;
}

/** An alias of this name takes the name that its module declares for itself, as a plain Go import does. */
export const OWN_NAME = "<own name>";
/** An alias of this name is the value of the module itself, as with `module.exports = f`. */
export const WHOLE_MODULE = "<whole module>";
/** A module's last alias may have this name. It is a record of what else the names that the module defines may mean. */
export const REBOUND = "<rebound>";
/** A hidden type, named by this and `package.Type`, says that its file uses that type as no interface can be used. */
export const CONCRETE = "<concrete>";
/** A member of this name makes instances callable. */
export const CALL_MEMBER = "<call>";
/** A member of this name is what indexing an instance gives. */
export const INDEX_MEMBER = "<index>";
/** Members that a type lacks are looked up on the value of its member of this name, as through a smart pointer. */
export const DEREF_MEMBER = "<deref>";
/** The `fixture` of a function that a test runner calls for every test in its scope. */
export const UNASKED = "<unasked>";
