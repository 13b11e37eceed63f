/** More of the rules for members, on what a receiver may turn out to be. */
export {};

declare module "./language.ts" {
  interface LinkRules {
    /** An extension may be of a type from outside the repository, or name its type by an alias. */
    readonly extendsAnyType?: boolean;
    /** `super` goes on in the order of look-up of the receiver's class, which may lead to a sibling of this one. */
    readonly cooperativeSuper?: boolean;
    /** Nothing checks what a variable or field holds, so a library's may hold an object of the repository. */
    readonly untypedValues?: boolean;
    /** The method that is called for those that a type lacks. With it, a wrapper hands calls on to what it wraps. */
    readonly missingMethod?: string;
  }
}
