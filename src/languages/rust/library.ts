/**
 * The parts of the standard library through which types flow, as signatures.
 *
 * They are simpler than the real ones: references are left out, an iterator or future takes its associated type as a
 * type argument, and every adapter is just an `Iterator`. A method that gives `_` is listed so that a trait
 * of the repository with a namesake does not take its calls.
 */
import { FILLED_WITH, POINTEE } from "./standard.ts";

const option = `
enum Option<T> { None, Some(T) }
fn Some<T>(value: T) -> Option<T>;
const None: Option<_>;
impl<T> IntoIterator<T> for Option<T> {}
impl<T> Option<T> {
  ${methods("unwrap expect unwrap_or unwrap_or_default unwrap_unchecked insert get_or_insert", "T")}
  ${methods("unwrap_or_else get_or_insert_with", "T", "make: Fn() -> T")}
  ${methods("as_ref as_mut as_deref as_deref_mut as_pin_mut take replace clone cloned copied or or_else xor", "Self")}
  ${methods("filter take_if inspect", "Self", "test: Fn(T)")}
  ${methods("is_some_and is_none_or", "bool", "test: Fn(T)")}
  ${methods("iter iter_mut", "Iterator<T>")}
  fn map<U>(self, f: Fn(T) -> U) -> Option<U>;
  fn map_or<U>(self, default: U, f: Fn(T) -> U) -> U;
  fn map_or_else<U>(self, default: Fn() -> U, f: Fn(T) -> U) -> U;
  fn and_then<U>(self, f: Fn(T) -> U) -> U;
  fn zip<U>(self, other: Option<U>) -> Option<(T, U)>;
  fn ok_or<E>(self, error: E) -> Result<T, E>;
  fn ok_or_else<E>(self, error: Fn() -> E) -> Result<T, E>;
  fn flatten(self) -> T;
}`;

const result = `
enum Result<T, E> { Ok(T), Err(E) }
fn Ok<T>(value: T) -> Result<T, _>;
fn Err<E>(error: E) -> Result<_, E>;
impl<T, E> IntoIterator<T> for Result<T, E> {}
impl<T, E> Result<T, E> {
  ${methods("unwrap expect unwrap_or unwrap_or_default", "T")}
  ${methods("unwrap_err expect_err", "E")}
  ${methods("as_ref as_mut as_deref clone cloned copied or", "Self")}
  ${methods("or_else inspect_err", "Self", "f: Fn(E)")}
  fn unwrap_or_else(self, f: Fn(E) -> T) -> T;
  fn inspect(self, f: Fn(T)) -> Self;
  fn is_ok_and(self, test: Fn(T)) -> bool;
  fn is_err_and(self, test: Fn(E)) -> bool;
  fn ${FILLED_WITH}<U>(self, element: Result<U, E>) -> Result<Vec<U>, E>;
  fn ok(self) -> Option<T>;
  fn err(self) -> Option<E>;
  fn map<U>(self, f: Fn(T) -> U) -> Result<U, E>;
  fn map_err<F>(self, f: Fn(E) -> F) -> Result<T, F>;
  fn map_or<U>(self, default: U, f: Fn(T) -> U) -> U;
  fn map_or_else<U>(self, default: Fn(E) -> U, f: Fn(T) -> U) -> U;
  fn and_then<U>(self, f: Fn(T) -> U) -> U;
}`;

const iter = `
trait IntoIterator<T> { fn into_iter(self) -> Iterator<T>; }
trait Iterator<T>: IntoIterator<T> {
  ${methods("next next_back nth last min max peek peek_mut", "Option<T>")}
  ${methods("rev skip take step_by chain cloned copied peekable fuse cycle by_ref", "Iterator<T>")}
  ${methods("filter skip_while take_while inspect", "Iterator<T>", "test: Fn(T)")}
  ${methods("find rfind next_if min_by_key max_by_key", "Option<T>", "f: Fn(T)")}
  ${methods("min_by max_by reduce", "Option<T>", "f: Fn(T, T)")}
  ${methods("any all position rposition for_each try_for_each partition", "_", "f: Fn(T)")}
  fn map<U>(self, f: Fn(T) -> U) -> Iterator<U>;
  fn filter_map<U>(self, f: Fn(T) -> Option<U>) -> Iterator<U>;
  fn map_while<U>(self, f: Fn(T) -> Option<U>) -> Iterator<U>;
  fn flat_map<U>(self, f: Fn(T) -> IntoIterator<U>) -> Iterator<U>;
  fn find_map<U>(self, f: Fn(T) -> U) -> U;
  fn fold<A>(self, start: A, f: Fn(A, T) -> A) -> A;
  fn try_fold<A, R>(self, start: A, f: Fn(A, T) -> R) -> R;
  fn enumerate(self) -> Iterator<(usize, T)>;
  fn zip<U>(self, other: IntoIterator<U>) -> Iterator<(T, U)>;
  fn collect<C>(self) -> C;
}
${traits("Extend FromIterator DoubleEndedIterator ExactSizeIterator")}
fn once<T>(value: T) -> Iterator<T>;
fn repeat<T>(value: T) -> Iterator<T>;`;

const primitive = `
${structs("bool char u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64 str slice<T>")}
struct pointer<T> { ${POINTEE}: T }
impl<T> pointer<T> {
  ${methods("add offset", "Self")}
  ${methods("as_ref as_mut", "Option<T>")}
  fn read(self) -> T;
}
impl bool {
  fn then<T>(self, make: Fn() -> T) -> Option<T>;
  fn then_some<T>(self, value: T) -> Option<T>;
}
impl str {
  ${methods("trim trim_start trim_end trim_matches trim_start_matches trim_end_matches", "str")}
  ${methods("to_string to_owned to_lowercase to_uppercase replace", "String")}
  ${methods("lines split rsplit splitn split_whitespace", "Iterator<str>")}
  ${methods("strip_prefix strip_suffix", "Option<str>")}
  ${methods("len is_empty contains starts_with ends_with find rfind bytes", "_")}
  fn as_bytes(self) -> [u8];
  fn chars(self) -> Iterator<char>;
  fn parse<T>(self) -> Result<T, _>;
}
impl<T> IntoIterator<T> for slice<T> {}
impl<T> slice<T> {
  ${methods("first first_mut last last_mut get get_mut", "Option<T>")}
  ${methods("index get_unchecked get_unchecked_mut", "T")}
  ${methods("iter iter_mut", "Iterator<T>")}
  ${methods("chunks chunks_mut chunks_exact windows", "Iterator<[T]>")}
  ${methods("split_at split_at_mut", "([T], [T])")}
  ${methods("split_first split_last", "Option<(T, [T])>")}
  ${methods("to_vec to_owned into_vec", "Vec<T>")}
  ${methods("sort_by sort_unstable_by", "_", "compare: Fn(T, T)")}
  ${methods("sort_by_key sort_unstable_by_key binary_search_by partition_point", "_", "f: Fn(T)")}
  ${methods("len is_empty contains starts_with ends_with split join swap reverse sort as_ptr", "_")}
  fn binary_search_by_key<K>(self, key: K, f: Fn(T) -> K);
}`;

const collections = `
${["HashMap", "BTreeMap"].map(mapNamed).join("")}
${["HashSet", "BTreeSet", "BinaryHeap", "VecDeque", "LinkedList"].map(collectionNamed).join("")}
enum Entry<K, V> { Occupied(OccupiedEntry<V>), Vacant(VacantEntry<V>) }
impl<K, V> Entry<K, V> {
  ${methods("or_insert or_insert_with or_default", "V")}
  fn and_modify(self, f: Fn(V)) -> Self;
}
${structs("OccupiedEntry<V> VacantEntry<V>")}
impl<V> OccupiedEntry<V> { ${methods("get get_mut into_mut remove", "V")} }
impl<V> VacantEntry<V> { fn insert(self, value: V) -> V; }`;

const vec = `
struct Vec<T>;
impl<T> Deref for Vec<T> { type Target = [T]; }
impl<T> IntoIterator<T> for Vec<T> {}
impl<T> Vec<T> {
  fn new() -> Self;
  fn with_capacity(capacity: usize) -> Self;
  fn from<U>(elements: IntoIterator<U>) -> Vec<U>;
  ${methods("len is_empty insert append extend_from_slice clear truncate reserve resize capacity", "_")}
  ${methods("clone split_off", "Self")}
  ${methods("remove swap_remove", "T")}
  ${methods("as_slice as_mut_slice as_ref into_boxed_slice", "[T]")}
  ${methods("retain retain_mut dedup_by_key", "_", "f: Fn(T)")}
  fn ${FILLED_WITH}<U>(self, element: U) -> Vec<U>;
  fn push(self, value: T);
  fn pop(self) -> Option<T>;
  fn drain(self) -> Iterator<T>;
}`;

const sync = `
${pointerNamed("Arc")}
impl<T> Arc<T> { ${sharedPointerFunctions()} }
${structs("Weak<T> Mutex<T> RwLock<T>")}
impl<T> Weak<T> { fn upgrade(self) -> Option<Arc<T>>; }
${["MutexGuard", "LazyLock"].map(pointerNamed).join("")}
impl<T> Mutex<T> { fn new(value: T) -> Self; ${methods("lock try_lock get_mut into_inner", "Result<MutexGuard<T>, _>")} }
impl<T> RwLock<T> { fn new(value: T) -> Self; ${methods("read write get_mut into_inner", "Result<MutexGuard<T>, _>")} }
${onceNamed("OnceLock")}`;

const mpsc = `
${structs("Sender<T> SyncSender<T> Receiver<T>")}
fn channel<T>() -> (Sender<T>, Receiver<T>);
fn sync_channel<T>() -> (SyncSender<T>, Receiver<T>);
impl<T> IntoIterator<T> for Receiver<T> {}
impl<T> Receiver<T> {
  ${methods("recv try_recv recv_timeout", "Result<T, _>")}
  ${methods("iter try_iter", "Iterator<T>")}
}`;

const cell = `
${structs("Cell<T> RefCell<T> UnsafeCell<T>")}
${["Ref", "RefMut", "LazyCell"].map(pointerNamed).join("")}
${onceNamed("OnceCell")}
impl<T> Cell<T> { fn new(value: T) -> Self; ${methods("get get_mut take replace into_inner", "T")} }
impl<T> UnsafeCell<T> { fn new(value: T) -> Self; fn get(self) -> *mut T; ${methods("get_mut into_inner", "T")} }
impl<T> RefCell<T> {
  fn new(value: T) -> Self;
  ${methods("borrow borrow_mut get_mut take replace into_inner", "T")}
  ${methods("try_borrow try_borrow_mut", "Result<T, _>")}
}`;

const pin = `
${pointerNamed("Pin")}
impl<T> Pin<T> {
  fn new_unchecked(value: T) -> Self;
  ${methods("as_mut as_ref", "Self")}
  ${methods("get_mut get_ref get_unchecked_mut", "T")}
}`;

const mem = `
${pointerNamed("ManuallyDrop")}
fn drop<T>(value: T);
fn take<T>(place: T) -> T;
fn replace<T>(place: T, value: T) -> T;`;

const ops = `
${traits("Deref Drop")}
struct Range<T> { start: T, end: T }
impl<T> Iterator<T> for Range<T> {}`;

const thread = `
${structs("LocalKey<T> JoinHandle<T>")}
fn spawn<T>(run: Fn() -> T) -> JoinHandle<T>;
impl<T> JoinHandle<T> { fn join(self) -> Result<T, _>; }
impl<T> LocalKey<T> {
  fn with<R>(self, f: Fn(T) -> R) -> R;
  fn try_with<R>(self, f: Fn(T) -> R) -> Result<R, _>;
}`;

const anyhow = `
struct Error;
type Result<T, E = Error> = std::result::Result<T, E>;
trait Context<T> { ${methods("context with_context", "Result<T>")} }
impl<T, E> Context<T> for std::result::Result<T, E> {}
impl<T> Context<T> for Option<T> {}`;

const MACROS = `assert assert_eq assert_ne cfg column compile_error concat dbg debug_assert debug_assert_eq
debug_assert_ne env eprint eprintln file format format_args include include_bytes include_str line matches module_path
option_env panic print println stringify thread_local todo try unimplemented unreachable vec write writeln`;

export const LIBRARY: Readonly<Record<string, string>> = {
  "std.option": option,
  "std.result": result,
  "std.iter": iter,
  "std.primitive": primitive,
  "std.macros": MACROS.replace(/\w+/g, (name) => `macro_rules! ${name} {}`),
  "std.vec": vec,
  "std.string": `struct String; trait ToString {} impl Deref for String { type Target = str; }
    impl String { fn new() -> Self; fn from(text: str) -> Self; fn clone(self) -> Self; fn as_str(self) -> str; }`,
  "std.boxed": `${pointerNamed("Box")} impl<T> Box<T> { fn leak(this: Self) -> T; ${methods("as_ref as_mut", "T")} }`,
  "std.clone": "trait Clone { fn clone(self) -> Self; }",
  "std.marker": traits("Copy Send Sync Sized Unpin"),
  "std.cmp": traits("PartialEq Eq PartialOrd Ord"),
  "std.derive": "pub use std::{fmt::Debug, hash::Hash};",
  "std.default": "trait Default { fn default() -> Self; }",
  "std.convert": `trait AsRef<T> { fn as_ref(self) -> T; } trait AsMut<T> { fn as_mut(self) -> T; }
    ${traits("TryFrom TryInto")} trait Into<T> { fn into(self) -> T; } trait From<T> { fn from(value: T) -> Self; }`,
  "std.borrow": `${pointerNamed("Cow")} impl<T> Cow<T> { ${methods("into_owned to_mut as_ref", "T")} }`,
  "std.ops": ops,
  "std.mem": mem,
  "std.pin": pin,
  "std.future": "trait Future<T> { fn poll(self) -> std::task::Poll<T>; }",
  "std.task": "enum Poll<T> { Ready(T), Pending } impl<T> Poll<T> { fn map<U>(self, f: Fn(T) -> U) -> Poll<U>; }",
  "std.collections": collections,
  "std.sync": sync,
  "std.sync.mpsc": mpsc,
  "std.rc": `${pointerNamed("Rc")} impl<T> Rc<T> { ${sharedPointerFunctions()} }`,
  "std.cell": cell,
  "std.ptr": `struct NonNull<T>; impl<T> NonNull<T> { fn new(to: *mut T) -> Option<Self>; fn new_unchecked(to: *mut T) -> Self; fn from(to: T) -> Self;
 fn cast<U>(self) -> NonNull<U>; fn as_ptr(self) -> *mut T; ${methods("as_ref as_mut", "T")} }`,
  "std.thread": thread,
  "std.io": "struct Error; impl Error { fn from(); } type Result<T> = std::result::Result<T, Error>;",
  anyhow,
};

/** Wider than the real prelude, which does no harm: code that compiles has imported the rest. */
export const PRELUDE =
  "option result iter primitive vec string boxed clone default convert ops mem pin marker cmp derive macros"
    .split(" ")
    .map((name) => `std.${name}`);

/** Arguments that take no closure are left out, since no method is overloaded. */
function methods(names: string, returned: string, parameter = ""): string {
  return names.replace(/\w+/g, (name) => `fn ${name}(self, ${parameter}) -> ${returned};`);
}

function traits(names: string): string {
  return names.replace(/\w+/g, (name) => `trait ${name} {}`);
}

function structs(names: string): string {
  return names.replace(/\S+/g, (name) => `struct ${name};`);
}

function pointerNamed(name: string): string {
  return `
struct ${name}<T>;
impl<T> Deref for ${name}<T> { type Target = T; }
impl<T> ${name}<T> { fn new(value: T) -> ${name}<T>; fn pin(value: T) -> Pin<T>; fn from(); ${methods("clone", "Self")} ${methods("fmt", "_")} }`;
}

function sharedPointerFunctions(): string {
  return `
  fn as_ref(self) -> T;
  fn make_mut(this: Self) -> T;
  fn get_mut(this: Self) -> Option<T>;
  fn try_unwrap(this: Self) -> Result<T, Self>;`;
}

function onceNamed(name: string): string {
  return `
struct ${name}<T>;
impl<T> ${name}<T> { fn get(self) -> Option<T>; fn get_or_init(self, make: Fn() -> T) -> T; }`;
}

function mapNamed(name: string): string {
  return `
struct ${name}<K, V>;
impl<K, V> IntoIterator<(K, V)> for ${name}<K, V> {}
impl<K, V> ${name}<K, V> {
  fn new() -> Self;
  fn clone(self) -> Self;
  ${methods("get get_mut insert remove", "Option<V>")}
  ${methods("iter iter_mut drain range", "Iterator<(K, V)>")}
  ${methods("keys into_keys", "Iterator<K>")}
  ${methods("values values_mut into_values", "Iterator<V>")}
  fn ${FILLED_WITH}<A, B>(self, entry: (A, B)) -> ${name}<A, B>;
  fn index(self) -> V;
  fn entry(self) -> Entry<K, V>;
  fn retain(self, test: Fn(K, V));
}`;
}

function collectionNamed(name: string): string {
  return `
struct ${name}<T>;
impl<T> IntoIterator<T> for ${name}<T> {}
impl<T> ${name}<T> {
  fn new() -> Self;
  fn clone(self) -> Self;
  ${methods("get get_mut pop peek pop_front pop_back front front_mut back back_mut first last", "Option<T>")}
  ${methods("iter iter_mut drain", "Iterator<T>")}
  fn ${FILLED_WITH}<U>(self, element: U) -> ${name}<U>;
  fn index(self) -> T;
  fn retain(self, test: Fn(T));
}`;
}
