/** The parts of the C++ standard library through which types flow. Pointers and references are left out. */

const SEQUENCES = ["vector", "deque", "list", "forward_list", "array", "span", "initializer_list"];
const SETS = ["set", "multiset", "unordered_set", "unordered_multiset"];
const MAPS = ["map", "multimap", "unordered_map", "unordered_multimap"];
const QUEUES = ["stack", "queue", "priority_queue"];

function iterable(element: string): string {
  return `
    using value_type = ${element};
    using iterator = __iterator<${element}>;
    using const_iterator = __iterator<${element}>;
    using reverse_iterator = __iterator<${element}>;
    using const_reverse_iterator = __iterator<${element}>;
    ${["begin", "end", "cbegin", "cend", "rbegin", "rend", "find", "lower_bound", "upper_bound", "erase"]
      .map((name) => `__iterator<${element}> ${name}(...);`)
      .join(" ")}
    size_t size();
    bool empty();`;
}

const STD = `
template <class T> struct __iterator { T operator*(); T operator->(); T operator[](size_t); };
template <class T> struct __pointer { T operator*(); T operator->(); T operator[](size_t); };
template <class A, class B> struct pair { A first; B second; };

${SEQUENCES.map(
  (name) => `template <class T> struct ${name} {
    ${iterable("T")}
    T operator[](size_t); T at(size_t); T front(); T back(); T emplace_back(...);
  };`,
).join("\n")}
${SETS.map((name) => `template <class T> struct ${name} { ${iterable("T")} };`).join("\n")}
${MAPS.map(
  (name) => `template <class K, class V> struct ${name} {
    ${iterable("pair<K, V>")}
    V operator[](K); V at(K);
  };`,
).join("\n")}
${QUEUES.map((name) => `template <class T> struct ${name} { T top(); T front(); T back(); size_t size(); };`).join("\n")}

template <class T> struct unique_ptr { T operator*(); T operator->(); T operator[](size_t); T get(); T release(); };
template <class T> struct shared_ptr { T operator*(); T operator->(); T get(); };
template <class T> struct weak_ptr { shared_ptr<T> lock(); };
template <class T> struct optional { T operator*(); T operator->(); T value(); T value_or(...); };
template <class T> struct expected { T operator*(); T operator->(); T value(); };
template <class T> struct reference_wrapper { T get(); };
template <class T> struct future { T get(); };
template <class T> struct atomic { T operator->(); T load(...); T exchange(...); };

struct string {
  char operator[](size_t); char at(size_t); char front(); char back();
  const char* c_str(); const char* data(); size_t size(); size_t length(); string substr(...);
  string operator+(...);
};
struct string_view { char operator[](size_t); const char* data(); size_t size(); string_view substr(...); };
string to_string(...);

struct istream {};
struct ostream {};
struct iostream : istream, ostream {};
struct ifstream final : istream {};
struct ofstream final : ostream {};
struct fstream final : iostream {};
struct istringstream final : istream {};
struct ostringstream final : ostream { string str(); };
struct stringstream final : iostream { string str(); };

template <class T> unique_ptr<T> make_unique(...);
template <class T> shared_ptr<T> make_shared(...);
template <class T> shared_ptr<T> static_pointer_cast(...);
template <class T> shared_ptr<T> dynamic_pointer_cast(...);
template <class A, class B> pair<A, B> make_pair(A, B);
template <class T> T move(T);
template <class T> T forward(T);
template <class T> T get(...);
template <class T> T min(T, T);
template <class T> T max(T, T);
template <class I> I find(I, I, ...);
template <class I> I find_if(I, I, ...);
template <class I> I next(I, ...);
template <class I> I prev(I, ...);
`;

export const LIBRARY: Readonly<Record<string, string>> = { std: STD };
