// The parts of the C++ standard library through which types flow. Pointers and references are left out.

template <class T> struct __iterator { T operator*(); T operator->(); T operator[](size_t); };
template <class T> struct __pointer { T operator*(); T operator->(); T operator[](size_t); };
template <class A, class B> struct pair { A first; B second; };

// repeat vector as deque, list, forward_list, array, span, initializer_list
template <class T> struct vector {
  using value_type = T;
  using iterator = __iterator<T>;
  using const_iterator = __iterator<T>;
  using reverse_iterator = __iterator<T>;
  using const_reverse_iterator = __iterator<T>;
  __iterator<T> begin(...); __iterator<T> end(...); __iterator<T> cbegin(...); __iterator<T> cend(...);
  __iterator<T> rbegin(...); __iterator<T> rend(...); __iterator<T> find(...); __iterator<T> lower_bound(...);
  __iterator<T> upper_bound(...); __iterator<T> erase(...);
  size_t size();
  bool empty();
  T operator[](size_t); T at(size_t); T front(); T back(); T emplace_back(...);
};

// repeat set as multiset, unordered_set, unordered_multiset
template <class T> struct set {
  using value_type = T;
  using iterator = __iterator<T>;
  using const_iterator = __iterator<T>;
  using reverse_iterator = __iterator<T>;
  using const_reverse_iterator = __iterator<T>;
  __iterator<T> begin(...); __iterator<T> end(...); __iterator<T> cbegin(...); __iterator<T> cend(...);
  __iterator<T> rbegin(...); __iterator<T> rend(...); __iterator<T> find(...); __iterator<T> lower_bound(...);
  __iterator<T> upper_bound(...); __iterator<T> erase(...);
  size_t size();
  bool empty();
};

// repeat map as multimap, unordered_map, unordered_multimap
template <class K, class V> struct map {
  using value_type = pair<K, V>;
  using iterator = __iterator<pair<K, V>>;
  using const_iterator = __iterator<pair<K, V>>;
  using reverse_iterator = __iterator<pair<K, V>>;
  using const_reverse_iterator = __iterator<pair<K, V>>;
  __iterator<pair<K, V>> begin(...); __iterator<pair<K, V>> end(...); __iterator<pair<K, V>> cbegin(...);
  __iterator<pair<K, V>> cend(...); __iterator<pair<K, V>> rbegin(...); __iterator<pair<K, V>> rend(...);
  __iterator<pair<K, V>> find(...); __iterator<pair<K, V>> lower_bound(...); __iterator<pair<K, V>> upper_bound(...);
  __iterator<pair<K, V>> erase(...);
  size_t size();
  bool empty();
  V operator[](K); V at(K);
};

template <class T> struct stack { T top(); T front(); T back(); size_t size(); };
template <class T> struct queue { T top(); T front(); T back(); size_t size(); };
template <class T> struct priority_queue { T top(); T front(); T back(); size_t size(); };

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
