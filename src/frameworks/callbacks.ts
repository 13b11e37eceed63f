/** What libraries call in the code that extends or is marked by theirs. By default, that is anything, at any time. */
import { baseName, extensionOf, type RepoPath } from "../base/paths.ts";

/** A word in a string, on a line that has the pattern. */
export interface Cue {
  readonly word: string;
  readonly line: RegExp;
}

/** Supertypes, by the last part of their names, that call no ordinary method of their subclasses. */
export const PASSIVE_BASE =
  /^(object|Object|ABC|Generic|Protocol|NamedTuple|TypedDict|\w*(Enum|Flag|Error|Exception))$/;

/** Decorators and annotations that register nothing. */
export const PASSIVE_MARK =
  /^(\w*(property|method)|(lru_)?cache|wraps|\w*contextmanager|overload|[oO]verride|final|[dD]eprecated|Obsolete|dataclass|define|frozen|total_ordering|runtime_checkable|[sgd]e(le)?tter|SuppressWarnings|Suppress|SafeVarargs|FunctionalInterface|Nullable|No[nt]Null|Jvm\w+|derive|cfg(_attr)?|allow|inline|must_use|doc|repr)$/;

/** The supertypes of an ORM's or a validator's records, by the end of their names. Nearly every test makes records. */
export const RECORD_BASE =
  /(^|[.:\\])(Model|BaseModel|SQLModel|DeclarativeBase|Document|ActiveRecord(\.|::)Base|Abstract(Base)?User|UserMixin)$/;

/** The methods that those libraries call in a record, though the application may call them too. */
export const RECORD_HOOK =
  /^(a?save|a?delete|destroy|update|(full_)?clean\w*|validate\w*|model_\w+|refresh_from_db|from_db|natural_key|dict|as_json|get_(absolute_url|id|\w+_name|username)|is_(active|authenticated|anonymous|staff)|has_\w*perms?|(check|set)_password|to(Array|Json)|getRouteKey\w*|\w+=)$/;

/** Supertypes whose subclasses run only when code asks for them by name, or never in a test. */
export const ON_DEMAND_BASE =
  /^(ActiveRecord\W+Migration|ActiveJob|ActionMailer|Sidekiq|celery|Rails\W+Generators|Thor|RuboCop)\b|TestCase$/;

/** What a test must say for a framework to run a class that has this supertype, where it does so only on demand. */
export function cueFor(supertype: string, path: RepoPath): Cue | undefined {
  if (supertype.startsWith("django.contrib.") && /\.admin\./.test(supertype))
    return { word: "admin", line: /admin[/:]/ };
  if (supertype.startsWith("django.core.management."))
    return { word: baseName(path).slice(0, -extensionOf(path).length), line: /./ };
  return undefined;
}
