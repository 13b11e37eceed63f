/** The keywords of C and C++, by the part they play in a declaration, and the look of a macro's name. */

const words = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

export const TYPE_KEYWORDS = words(`void char short int long float double signed unsigned bool _Bool auto wchar_t
  char8_t char16_t char32_t __int128`);

export const CLASS_KEYS = words("struct union class enum");

export const SPECIFIERS = words(`const volatile static extern inline register typedef virtual explicit friend mutable
  constexpr consteval constinit thread_local typename restrict __restrict __restrict__ __inline __inline__
  __forceinline __thread _Noreturn`);

/** They say nothing that the graph holds, and the grammars know them only in some places. */
export const ATTRIBUTES = words(`__attribute__ __attribute __declspec alignas _Alignas __extension__ _Pragma __pragma
  _Thread_local _Complex __cdecl __stdcall __fastcall _Nullable _Nonnull`);

/** Followed by an expression in parentheses, they name a type. */
export const TYPE_OPERATORS = words("decltype typeof __typeof __typeof__");

export const ACCESS = words("public protected private");

/** No declaration goes on through one of these. */
export const STATEMENT_KEYWORDS = words(`if else for while do switch case default return break continue goto sizeof
  static_assert _Static_assert asm __asm __asm__ __try __except __finally`);

export const CPP_STATEMENT_KEYWORDS = words(`namespace template using try catch throw new delete this co_return co_await
  co_yield concept requires public protected private and or not xor`);

/** Upper case, or reserved for the implementation: `LIB_API`, `__init`, `_In_`, `Py_BEGIN_ALLOW_THREADS`. */
export function looksLikeMacro(name: string): boolean {
  return /^(?:[A-Z][A-Z\d_]+|__\w+|_[A-Z]\w*|[A-Za-z]+_[A-Z][A-Z\d_]{2,})$/.test(name) && !name.endsWith("_t");
}

const KEYWORDS = new Set(
  [TYPE_KEYWORDS, CLASS_KEYS, SPECIFIERS, ATTRIBUTES, TYPE_OPERATORS, STATEMENT_KEYWORDS, CPP_STATEMENT_KEYWORDS]
    .flatMap((group) => [...group])
    .concat("noexcept", "operator", "alignof", "defined"),
);

export function isKeyword(word: string): boolean {
  return KEYWORDS.has(word);
}
