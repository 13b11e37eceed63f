/** What a language supplies: a way from a file to its facts, and the rules that steer the linker. */

import type { RepoPath } from "../base/paths.ts";
import type { Project } from "../builds/manifests/project.ts";
import type { Ecosystem } from "../builds/siblings/ecosystem.ts";
import type { Expression, ModuleRequest, Space } from "../syntax/facts/expressions.ts";
import type { Alias, DeclarationKind } from "../syntax/facts/facts.ts";
import type { FactsBuilder } from "../syntax/facts/facts-builder.ts";
import type { Syntax } from "../syntax/facts/syntax.ts";
import type { SyntaxNode } from "../syntax/parse/node.ts";
import type { Grammar } from "../syntax/parse/parser.ts";
import type { ProgramSyntax } from "../syntax/program/reader.ts";
import type { Notation } from "../syntax/text/token-lines.ts";
import type { Conventions } from "./conventions.ts";

/** `Hooks` are the places in the extractor where a framework has a say. */
export interface Language<Prepared extends ParserInput = ParserInput, Hooks = unknown> {
  /** As users see it, in lower case. */
  readonly name: string;
  /** With their dots. An entry without one is a whole file name, such as `Rakefile`. */
  readonly extensions: readonly string[];
  /** Extensions that other formats have too, so that only a file's text tells whether it is in this language. */
  readonly shared?: { readonly extensions: readonly string[]; recognises(text: string, path: RepoPath): boolean };
  /**
   * For a template or a notebook, the language of the code in it, whose frameworks apply to it too. Such a file is
   * also data, which code may open by its name.
   */
  readonly host?: Language;
  /** What to parse. Besides the text, the answer may depend only on the entry of `extensions` that matched. */
  prepare(text: string, extension: string): Prepared;
  /** It is most of a language's code, and a repository needs that of few languages. */
  loadExtractor(): Promise<Extractor<Prepared, Hooks>>;
  /** How its code is lowered for wiring. Without this, no framework's rules see what its files do. */
  loadProgramSyntax?(): Promise<ProgramSyntax>;
  readonly syntax: Syntax;
  readonly conventions: Conventions;
  /** For reading unfinished code by its layout. */
  readonly notation: Notation;
  /** Languages that can see each other's declarations share one. */
  readonly rules: LinkRules;
}

/** Never throws, however broken the tree: any child may be missing, and any node may be an `ERROR`. */
export type Extractor<Prepared extends ParserInput = ParserInput, Hooks = unknown> = {
  // Written as a method, so that a language with a source of its own kind fits the table.
  extract(root: SyntaxNode, facts: FactsBuilder, source: Prepared, hooks: readonly Hooks[]): void;
}["extract"];

export interface ParserInput {
  readonly grammar: Grammar;
  /** Parts may be blanked out or rewritten, as long as every line keeps its number. */
  readonly text: string;
  /** Where they cannot keep their numbers: for each line of `text`, the line of the file that holds it. */
  readonly lines?: readonly number[];
  /** Given a tree with errors, it may find a text that parses better. */
  mend?(root: SyntaxNode): Promise<Mended | undefined>;
}

export interface Mended {
  readonly root: SyntaxNode;
  readonly text: string;
}

export interface LinkRules extends ModuleRules, ScopeRules, MemberRules, CallRules {
  /** Qualified names are unique within a family. */
  readonly family: string;
  /**
   * Set for the outline tier, whose facts have no types. A use that scopes and imports do not bind is unresolved, never
   * external, and a call of a declaration of a kind that `dispatches` may still run a namesake.
   */
  readonly lexicalOnly?: { readonly dispatches: readonly DeclarationKind[] };
  /** Its uses are kept in lower case. */
  readonly ignoresCase?: boolean;
}

/** From the modules that a file names to files. */
interface ModuleRules {
  resolveModule?(request: ModuleRequest, from: RepoPath, project: SourceProject): ModuleTarget;
  /** A module that is a member of another without being declared in it, as in a Python package. */
  submodule?(parent: LocalModule, name: string, project: SourceProject): LocalModule | undefined;
  /** The export that, in a module outside the repository, goes by the name of the module itself. */
  readonly defaultExport?: string;
  /** A module that is in scope without any import, as a Rust crate is. Asked after all else has failed. */
  ambientModule?(name: string, from: RepoPath, project: SourceProject): ModuleTarget | undefined;
}

/** What a plain name can see. */
interface ScopeRules {
  /**
   * The namespace that a file's top-level declarations are published in; the global one is the empty string.
   * Without this, they are reached only through the file as a module.
   */
  namespaceOf?(path: RepoPath, packageName: string | undefined): string;
  /** Code in `a.b` also sees the names in `a` and in the global namespace. */
  readonly nestedNamespaces?: boolean;
  /** An import pastes a file's text, so code sees all that a chain of imports reaches, private or not, and no more. */
  readonly textualIncludes?: boolean;
  /** The names that a text mentions, where it is included in the middle of a table and is no source file by itself. */
  namesInText?(text: string): readonly string[];
  /** A wildcard written in a namespace serves all who look into that namespace, as `using namespace` does. */
  readonly publishedWildcards?: boolean;
  /** One function or type may be declared many times, in any files: as prototypes, and as a definition. */
  readonly redeclarations?: boolean;
  /** Imports name no files, so a file imports those whose types it uses. */
  readonly importsByUse?: boolean;
  /** Whether code in one file can see what another publishes. */
  sees?(from: RepoPath, declaring: RepoPath, project: SourceProject): boolean;
  /**
   * Of a sibling checkout, code sees names and extensions only in the packages that it needs by this manager's manifests.
   * Without one, it sees the siblings that its imports lead to.
   */
  readonly packageManager?: Ecosystem["manager"];
  /** Of files that declare one name, whether this is one that code in `from` would load. */
  wouldLoad?(from: RepoPath, declaring: RepoPath, project: SourceProject): boolean;
  /** The file is built only for another platform, which makes all its declarations `inactive`. */
  isInactive?(path: RepoPath): boolean;
  /** Imports that a file has without writing them. Their values are globals. */
  implicitImports?(
    from: RepoPath,
    project: SourceProject,
  ): { readonly wildcards: readonly Expression[]; readonly aliases: readonly Alias[] };
  /** Where a name tells: one that is not exported comes with no wildcard, and is another method in each namespace. */
  isExported?(name: string): boolean;
  /** Whether the build links two files into one program, where it lists both. */
  areLinked?(file: RepoPath, other: RepoPath, project: SourceProject): boolean | undefined;
  /** Code in a nested module does not see the names around it. */
  readonly closedModules?: boolean;
  /** It sees those of types and modules, but no functions. */
  readonly unsharedFunctions?: boolean;
  /** Extensions apply only to types of their own namespace, which makes them quicker to find. */
  readonly localExtensions?: boolean;
  /** Namespaces that are searched last for any name. */
  readonly prelude: readonly string[];
  /** What a name that is declared nowhere in the repository must be. `external-data` leaves functions unresolved. */
  readonly unboundNames: "external" | "external-data" | "unresolved";
  /**
   * Which uses are presumed to be of a package outside the repository: those of names that its `wildcards` may supply,
   * or `all`, which adds mentions of its types and calls on what its functions return.
   */
  readonly presumedUses?: "wildcards" | "all";
  /** A call on an untyped value that came from outside is external, if the repository has nothing of its name. */
  readonly tracesOrigins?: boolean;
}

/** What a type has, and where it gets it from. */
interface MemberRules {
  /** Where a type's members are in scope without a receiver: in all its code, directly in its body, or nowhere. */
  readonly implicitMembers: "all" | "body" | "none";
  /** Static members are not found on instances, nor instance members on the type. */
  readonly separateStatics?: boolean;
  /** A method can be called on its type, with the receiver as the first argument. */
  readonly unboundMethods?: boolean;
  /** `depth` finishes with one supertype before the next; `breadth` takes the shallowest member, and no tie. */
  readonly memberOrder: "depth" | "breadth";
  /** Types of one name are different types when they differ in the number of their type parameters. */
  readonly typeArity?: boolean;
  /** A type implements every interface whose methods it has. */
  readonly implicitInterfaces?: boolean;
  /** Supertypes are embedded fields: a type may embed a pointer to itself, and inherits from an interface it embeds. */
  readonly embedsSupertypes?: boolean;
  /** An extension adds no members. It defines those that its type or namespace has declared, as `void A::f() {}` does. */
  readonly outOfLineMembers?: boolean;
  /** Functions with a `receiver` can be called as its members, wherever they are in scope. */
  readonly extensionMembers?: boolean;
  /** Extension functions are static members of classes, and apply wherever the namespace of the class is open. */
  readonly staticExtensions?: boolean;
  /** What else a member may be when nothing has its name in its space. A method found for `data` is its getter. */
  otherReadings?(name: string, space: Space): readonly { readonly name: string; readonly space: Space }[];
  /** Whether a file's open type only adds to the library's of that name, where it might be that library's own source. */
  reopens?(path: RepoPath, qualifiedName: string): boolean;
  /**
   * A type that has the member `via` hands calls of the methods that it lacks to that member's value, whose own are
   * named with `prefix`. What is not found there is unknown, never the library's.
   */
  readonly forwarding?: { readonly via: string; readonly prefix: string };
  /** An extension may be of a type from outside the repository, or name its type by an alias. */
  readonly extendsAnyType?: boolean;
  /** `super` goes on in the order of look-up of the receiver's class, which may lead to a sibling of this one. */
  readonly cooperativeSuper?: boolean;
  /** Nothing checks what a variable or field holds, so a library's may hold an object of the repository. */
  readonly untypedValues?: boolean;
  /** The method that is called for those that a type lacks. With it, a wrapper hands calls on to what it wraps. */
  readonly missingMethod?: string;
  /** The method that makes up the fields that a type lacks. What such a field holds may well be the repository's. */
  readonly fieldMaker?: string;
  /** The library's type for an index signature. Where it is set, `a.b` means `a["b"]` if nothing declares `b`. */
  readonly dictionaryType?: string;
  /** A lambda can stand for an interface with one abstract method. */
  readonly functionalInterfaces?: boolean;
}

/** Which function a call runs. */
interface CallRules {
  /**
   * What functions of one name are. `best-fit`: overloads, gathered from all supertypes, of which the most specific
   * wins. `first-fit`: signatures, tried in order. `variants`: one function, defined once per platform.
   */
  readonly overloads: "best-fit" | "first-fit" | "variants";
  /** Type arguments are written or inferred from the arguments alone, before an overload is chosen, and then fit exactly. */
  readonly infersBeforeChoosing?: boolean;
  /**
   * All overloads that fit are weighed together. Without this, a supertype comes before any conversion, a fixed arity
   * before a variadic one, and in a tie a type's own function before an inherited one.
   */
  readonly singlePhaseOverloads?: boolean;
  /** An extension has rivals that we cannot see, so even a lone one must fit. It competes unless a member surely fits. */
  readonly extensionsMustFit?: boolean;
  /** Lambdas, method references and generic results take their type from the parameter that they are passed for. */
  readonly targetTyping?: boolean;
  /** The name of the member or extension that runs when a value is called. */
  readonly callOperator?: string;
  /** The qualified name of the result type of a function that gives no value. */
  readonly voidType?: string;
  /** What a call of a type does: run its own constructor, run its own or an inherited one, or convert a value. */
  readonly callingTypes: "own-constructor" | "any-constructor" | "converts";
  /** A function that is named like a class is one more overload of its constructors. */
  readonly functionsOverloadConstructors?: boolean;
  /** An instance can be made from another of its type without any constructor. */
  readonly implicitCopies?: boolean;
  /** An argument may become the type of its parameter through a constructor marked `converts`. */
  readonly convertingConstructors?: boolean;
  /** The qualified name of the type that every value has. */
  readonly topType?: string;
  /** The qualified name of the type whose declared members every function has. */
  readonly functionType?: string;
  /** Qualified names of the types that have no null and no subtypes, each before those that it widens to. */
  readonly primitives?: readonly string[];
  /** The qualified name of the array type, where an array may stand for all the arguments of a variadic parameter. */
  readonly arrayType?: string;
  /** For a qualified type name, those that it converts to implicitly, best first. */
  readonly conversions?: Readonly<Record<string, readonly string[]>>;
}

export interface SourceProject extends Project {
  /** The modules that another source file names. */
  modulesNamedBy(path: RepoPath): readonly ModuleRequest[];
  /** What each of those resolves to. */
  moduleTargetsOf(path: RepoPath): ReadonlyMap<ModuleRequest, ModuleTarget>;
  packageNameOf(path: RepoPath): string | undefined;
  /** The same, for asking of all the files in a folder: it records one look-up for them all. */
  packageNameAmongSiblings(path: RepoPath): string | undefined;
}

export type LocalModule =
  /** `inside` names the modules to descend through within the file. */
  | { readonly kind: "file"; readonly path: RepoPath; readonly inside?: readonly string[] }
  /** An import gives an edge to each of `files`. Members are what is published under `name`, or submodules. */
  | {
      readonly kind: "namespace";
      readonly name: string;
      /** Where many files may import the same ones, give each the same array, by `cached`. */
      readonly files: readonly RepoPath[];
      readonly ownName?: string;
    };

/** What a file is given because of where it lies, as a view is given its controller. It gives no `imports` edge. */
export interface ImpliedValue {
  readonly kind: "value";
  /** Built from globals and `fileAt`. */
  readonly value: Expression;
}

export type ModuleTarget =
  | LocalModule
  | ImpliedValue
  /** `name` is the namespace of its members; `package` is `ecosystem/name`, and absent for the standard library. */
  | { readonly kind: "external"; readonly name: string; readonly package?: string; readonly ownName?: string }
  | { readonly kind: "unresolved" };
