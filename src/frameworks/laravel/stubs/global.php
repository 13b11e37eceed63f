<?php
// `__authenticatedUser` is what the repository's user model publishes itself as.

namespace Illuminate\Database\Eloquent {
use Illuminate\Database\Eloquent\Relations\{BelongsTo, BelongsToMany, HasMany, HasManyThrough, HasOne, HasOneThrough, MorphMany, MorphOne, MorphToMany};
class Model {
  function __get() {} function getKey() {} function getAttribute() {} function save() {} function update() {} function delete() {}
  function is() {} function toArray() {}
  /** @return Builder<static> */ static function query() {}
  static function newQuery() { return (new static)->query(); } static function on() { return (new static)->query(); }
  static function where() { return (new static)->query(); } static function whereIn() { return (new static)->query(); }
  static function whereNotIn() { return (new static)->query(); } static function whereNull() { return (new static)->query(); }
  static function whereNotNull() { return (new static)->query(); } static function whereBetween() { return (new static)->query(); }
  static function whereDate() { return (new static)->query(); } static function whereKey() { return (new static)->query(); }
  static function whereHas() { return (new static)->query(); } static function whereDoesntHave() { return (new static)->query(); }
  static function whereBelongsTo() { return (new static)->query(); } static function whereRelation() { return (new static)->query(); }
  static function whereRaw() { return (new static)->query(); } static function has() { return (new static)->query(); }
  static function doesntHave() { return (new static)->query(); } static function with() { return (new static)->query(); }
  static function withCount() { return (new static)->query(); } static function without() { return (new static)->query(); }
  static function select() { return (new static)->query(); } static function orderBy() { return (new static)->query(); }
  static function orderByDesc() { return (new static)->query(); } static function latest() { return (new static)->query(); }
  static function oldest() { return (new static)->query(); } static function inRandomOrder() { return (new static)->query(); }
  static function limit() { return (new static)->query(); } static function take() { return (new static)->query(); }
  static function join() { return (new static)->query(); } static function leftJoin() { return (new static)->query(); }
  static function groupBy() { return (new static)->query(); } static function distinct() { return (new static)->query(); }
  static function withTrashed() { return (new static)->query(); } static function onlyTrashed() { return (new static)->query(); }
  static function withoutGlobalScope() { return (new static)->query(); } static function withoutGlobalScopes() { return (new static)->query(); }
  static function lockForUpdate() { return (new static)->query(); } static function when() { return (new static)->query(); }
  static function all() { return (new static)->query()->get(); } static function get() { return (new static)->query()->get(); }
  static function findMany() { return (new static)->query()->get(); }
  static function paginate() { return (new static)->query()->paginate(); }
  static function first(): static {} static function firstOrFail(): static {} static function firstWhere(): static {}
  static function sole(): static {} static function find(): static {} static function findOrFail(): static {} static function findOrNew(): static {}
  static function firstOrNew(): static {} static function firstOrCreate(): static {} static function updateOrCreate(): static {}
  static function create(): static {} static function forceCreate(): static {} static function make(): static {}
  function fresh(): static {} function refresh(): static {} function replicate(): static {} function fill(): static {} function forceFill(): static {}
  function load(): static {} function loadMissing(): static {} function loadCount(): static {} function setRelation(): static {}
  function setAttribute(): static {} function makeVisible(): static {} function makeHidden(): static {} function append(): static {}
  /** @template T
   * @param class-string<T> $related
   * @return HasOne<T> */ function hasOne($related, ...$rest) {}
  /** @template T
   * @param class-string<T> $related
   * @return HasMany<T> */ function hasMany($related, ...$rest) {}
  /** @template T
   * @param class-string<T> $related
   * @return BelongsTo<T> */ function belongsTo($related, ...$rest) {}
  /** @template T
   * @param class-string<T> $related
   * @return BelongsToMany<T> */ function belongsToMany($related, ...$rest) {}
  /** @template T
   * @param class-string<T> $related
   * @return HasOneThrough<T> */ function hasOneThrough($related, ...$rest) {}
  /** @template T
   * @param class-string<T> $related
   * @return HasManyThrough<T> */ function hasManyThrough($related, ...$rest) {}
  /** @template T
   * @param class-string<T> $related
   * @return MorphOne<T> */ function morphOne($related, ...$rest) {}
  /** @template T
   * @param class-string<T> $related
   * @return MorphMany<T> */ function morphMany($related, ...$rest) {}
// repeat morphToMany as morphedByMany
  /** @template T
   * @param class-string<T> $related
   * @return MorphToMany<T> */ function morphToMany($related, ...$rest) {}

}
/** A method that it lacks is a scope of its model.
 * @template TModel
 * @property TModel $__forwardsTo */
class Builder {
  /** @param callable(static): mixed $group */ function where($group = null, ...$rest): static {}
  /** @param callable(static): mixed $then */ function when($value = null, $then = null, ...$rest): static {}
  function whereIn(): static {} function whereNotIn(): static {} function whereNull(): static {} function whereNotNull(): static {}
  function whereBetween(): static {} function whereDate(): static {} function whereKey(): static {} function whereHas(): static {}
  function whereDoesntHave(): static {} function whereBelongsTo(): static {} function whereRelation(): static {} function whereRaw(): static {}
  function has(): static {} function doesntHave(): static {} function with(): static {} function withCount(): static {} function without(): static {}
  function select(): static {} function orderBy(): static {} function orderByDesc(): static {} function latest(): static {}
  function oldest(): static {} function inRandomOrder(): static {} function limit(): static {} function take(): static {} function join(): static {}
  function leftJoin(): static {} function groupBy(): static {} function distinct(): static {} function withTrashed(): static {}
  function onlyTrashed(): static {} function withoutGlobalScope(): static {} function withoutGlobalScopes(): static {}
  function lockForUpdate(): static {} function orWhere(): static {} function whereNot(): static {} function orWhereIn(): static {}
  function orWhereNull(): static {} function orWhereNotNull(): static {} function orWhereHas(): static {} function orWhereRaw(): static {}
  function whereColumn(): static {} function whereExists(): static {} function whereNotExists(): static {} function whereKeyNot(): static {}
  function whereLike(): static {} function whereAny(): static {} function whereJsonContains(): static {} function whereNotBetween(): static {}
  function whereYear(): static {} function whereMonth(): static {} function whereHasMorph(): static {} function withWhereHas(): static {}
  function withSum(): static {} function withExists(): static {} function withoutTrashed(): static {} function addSelect(): static {}
  function selectRaw(): static {} function selectSub(): static {} function orderByRaw(): static {} function groupByRaw(): static {}
  function having(): static {} function havingRaw(): static {} function reorder(): static {} function offset(): static {} function skip(): static {}
  function forPage(): static {} function from(): static {} function joinSub(): static {} function union(): static {} function unless(): static {}
  function tap(): static {} function clone(): static {}
  /** @return TModel */ function getModel() {}
  function first() { return $this->getModel(); } function firstOrFail() { return $this->getModel(); }
  function firstWhere() { return $this->getModel(); } function sole() { return $this->getModel(); } function find() { return $this->getModel(); }
  function findOrFail() { return $this->getModel(); } function findOrNew() { return $this->getModel(); }
  function firstOrNew() { return $this->getModel(); } function firstOrCreate() { return $this->getModel(); }
  function updateOrCreate() { return $this->getModel(); } function create() { return $this->getModel(); }
  function forceCreate() { return $this->getModel(); } function make() { return $this->getModel(); }
  /** @return Collection<int, TModel> */ function get() {}
  function findMany() { return $this->get(); } function cursor() { return $this->get(); } function lazy() { return $this->get(); }
  function lazyById() { return $this->get(); }
  /** @return \Illuminate\Pagination\LengthAwarePaginator<int, TModel> */ function paginate() {}
  /** @param callable(Collection<int, TModel>): mixed $each */ function chunk($size, $each) {}
  /** @param callable(Collection<int, TModel>): mixed $each */ function chunkById($size, $each, ...$rest) {}
  /** @param callable(TModel): mixed $each */ function each($each, ...$rest) {}
  function pluck(): \Illuminate\Support\Collection {}
  function count() {} function exists() {} function doesntExist() {} function sum() {} function avg() {} function min() {} function max() {}
  function value() {} function update() {} function delete() {} function forceDelete() {} function restore() {} function insert() {}
  function upsert() {} function increment() {} function decrement() {} function toSql() {} function toBase() {} function getQuery() {}
  function simplePaginate() {} function cursorPaginate() {}
}
/** @template K
 * @template V
 * @extends \Illuminate\Support\Collection<K, V> */
class Collection extends \Illuminate\Support\Collection {
  function load(): static {} function loadMissing(): static {} function loadCount(): static {} function fresh(): static {}
  /** @return V */ function find() {}
}
}

namespace Illuminate\Database\Eloquent\Relations {
use Illuminate\Database\Eloquent\{Builder, Collection};
class Pivot extends \Illuminate\Database\Eloquent\Model {}
/** It hands its calls to a builder, so here it is one.
 * @template T
 * @extends Builder<T> */
class Relation extends Builder {
  /** @return Collection<int, T> */ function getResults() {}
  function withPivot(): static {} function withTimestamps(): static {} function wherePivot(): static {} function using(): static {}
  function as(): static {} function withDefault(): static {} function latestOfMany(): static {} function oldestOfMany(): static {}
  function ofMany(): static {} function chaperone(): static {}
  function save() {} function saveMany() {} function createMany() {} function associate() {} function dissociate() {} function attach() {}
  function detach() {} function sync() {} function syncWithoutDetaching() {} function toggle() {} function updateExistingPivot() {} function is() {}
  function isNot() {}
}
// repeat HasOne as HasOneThrough, BelongsTo, MorphOne, MorphTo
/** @template T
 * @extends Relation<T> */
class HasOne extends Relation { /** @return T */ function getResults() {} }

// repeat HasMany as HasManyThrough, BelongsToMany, MorphMany, MorphToMany
/** @template T
 * @extends Relation<T> */
class HasMany extends Relation {}

}

namespace Illuminate\Database\Eloquent\Factories {
/** @template TModel */
class Factory {
  static function new(): static {} static function times(): static {}
  function state(): static {} function count(): static {} function for(): static {} function has(): static {} function hasAttached(): static {}
  function sequence(): static {} function recycle(): static {} function afterCreating(): static {} function afterMaking(): static {}
  /** @return TModel */ function createOne() {}
  /** @return \Illuminate\Database\Eloquent\Collection<int, TModel> */ function createMany() {}
  /** @return TModel|\Illuminate\Database\Eloquent\Collection<int, TModel> */ function create() {}
  function make() { return $this->create(); } function createQuietly() { return $this->create(); }
}
}

namespace Illuminate\Support {
/** @template K
 * @template V
 * @implements \Traversable<K, V>
 * @implements \ArrayAccess<K, V> */
class Collection implements \Traversable, \ArrayAccess {
  /** @param callable(V): mixed $each
   * @return static */ function each($each = null, ...$rest) {}
// repeat filter as reject, sortBy, sortByDesc, keyBy, unique
  /** @param callable(V): mixed $each
   * @return static */ function filter($each = null, ...$rest) {}

  /** @param callable(V): mixed $each
   * @return V */ function first($each = null, ...$rest) {}
  /** @param callable(V): mixed $each
   * @return V */ function last($each = null, ...$rest) {}
// repeat contains as every, sum
  /** @param callable(V): mixed $each
   * @return mixed */ function contains($each = null, ...$rest) {}

  /** @param callable(V): mixed $each
   * @return Collection */ function flatMap($each = null, ...$rest) {}
  /** @param callable(V): mixed $each
   * @return Collection */ function mapWithKeys($each = null, ...$rest) {}
  /** @param callable(V): mixed $each
   * @return Collection<mixed, static> */ function groupBy($each = null, ...$rest) {}
  /** @template R
   * @param callable(V): R $each
   * @return Collection<K, R> */ function map($each) {}
  function where(): static {} function whereIn(): static {} function whereNotIn(): static {} function whereNull(): static {}
  function whereNotNull(): static {} function values(): static {} function sort(): static {} function reverse(): static {}
  function shuffle(): static {} function take(): static {} function skip(): static {} function slice(): static {} function merge(): static {}
  function concat(): static {} function push(): static {} function add(): static {} function put(): static {} function diff(): static {}
  function only(): static {} function except(): static {}
  function get() { return $this->first(); } function firstWhere() { return $this->first(); } function firstOrFail() { return $this->first(); }
  function sole() { return $this->first(); } function pop() { return $this->first(); } function shift() { return $this->first(); }
  function pluck(): Collection {} function keys(): Collection {} function flatten(): Collection {}
  /** @return array<K, V> */ function all() {}
}
class Carbon extends \Carbon\Carbon {}
}

namespace Illuminate\Pagination {
/** @template K
 * @template V
 * @implements \Traversable<K, V> */
class LengthAwarePaginator implements \Traversable {
  /** @return \Illuminate\Support\Collection<K, V> */ function getCollection() {}
  /** @return array<K, V> */ function items() {}
}
}

namespace Carbon {
class Carbon {
  static function now(): static {} static function today(): static {} static function parse(): static {} static function create(): static {}
  static function createFromFormat(): static {} static function createFromTimestamp(): static {}
  function copy(): static {} function clone(): static {} function utc(): static {} function timezone(): static {} function setTimezone(): static {}
  function addSecond(): static {} function addSeconds(): static {} function addMinute(): static {} function addMinutes(): static {}
  function addHour(): static {} function addHours(): static {} function addDay(): static {} function addDays(): static {}
  function addWeek(): static {} function addWeeks(): static {} function addMonth(): static {} function addMonths(): static {}
  function addYear(): static {} function addYears(): static {} function subSecond(): static {} function subSeconds(): static {}
  function subMinute(): static {} function subMinutes(): static {} function subHour(): static {} function subHours(): static {}
  function subDay(): static {} function subDays(): static {} function subWeek(): static {} function subWeeks(): static {}
  function subMonth(): static {} function subMonths(): static {} function subYear(): static {} function subYears(): static {}
  function startOfDay(): static {} function startOfWeek(): static {} function startOfMonth(): static {} function startOfYear(): static {}
  function endOfDay(): static {} function endOfWeek(): static {} function endOfMonth(): static {} function endOfYear(): static {}
}
}

namespace Illuminate\Contracts\Container {
interface Container {
// repeat make as get
  /** @template T
   * @param class-string<T> $class
   * @return T */ function make($class = null, ...$rest) {}

}
}
namespace Illuminate\Contracts\Foundation {
interface Application extends \Illuminate\Contracts\Container\Container {}
}
namespace Illuminate\Container {
class Container implements \Illuminate\Contracts\Container\Container {
  static function getInstance(): static {}
}
}
namespace Illuminate\Foundation {
class Application extends \Illuminate\Container\Container {}
}
namespace Illuminate\Support {
/** @property \Illuminate\Foundation\Application $app */
class ServiceProvider {}
}

namespace Illuminate\Support\Facades {
class App {
// repeat make as makeWith, get
  /** @template T
   * @param class-string<T> $class
   * @return T */ static function make($class = null, ...$rest) {}

}
class Auth { static function user() { return __authenticatedUser(); } }
class DB {
  /** @template T
   * @param callable(): T $work
   * @return T */ static function transaction($work, ...$rest) {}
}
class Cache {
  /** @template T
   * @param callable(): T $compute
   * @return T */ static function remember($key, $lifetime, $compute) {}
}
}

namespace Illuminate\Contracts\Auth {
interface Guard { function user() { return __authenticatedUser(); } }
}
namespace Illuminate\Foundation\Auth {
class User extends \Illuminate\Database\Eloquent\Model {}
}
namespace Illuminate\Http {
class Request { function user() { return __authenticatedUser(); } }
}
namespace Illuminate\Foundation\Http {
class FormRequest extends \Illuminate\Http\Request {}
}

namespace Illuminate\Database\Schema {
class Blueprint {
  function id(): ColumnDefinition {} function uuid(): ColumnDefinition {} function ulid(): ColumnDefinition {} function string(): ColumnDefinition {}
  function char(): ColumnDefinition {} function text(): ColumnDefinition {} function mediumText(): ColumnDefinition {}
  function longText(): ColumnDefinition {} function boolean(): ColumnDefinition {} function integer(): ColumnDefinition {}
  function tinyInteger(): ColumnDefinition {} function bigInteger(): ColumnDefinition {} function unsignedInteger(): ColumnDefinition {}
  function unsignedBigInteger(): ColumnDefinition {} function float(): ColumnDefinition {} function double(): ColumnDefinition {}
  function decimal(): ColumnDefinition {} function date(): ColumnDefinition {} function dateTime(): ColumnDefinition {}
  function time(): ColumnDefinition {} function timestamp(): ColumnDefinition {} function json(): ColumnDefinition {}
  function jsonb(): ColumnDefinition {} function enum(): ColumnDefinition {} function binary(): ColumnDefinition {}
  function foreignId(): ColumnDefinition {} function foreignUuid(): ColumnDefinition {} function foreignIdFor(): ColumnDefinition {}
  function foreign(): ForeignKeyDefinition {}
}
class ColumnDefinition {
  function nullable(): static {} function default(): static {} function unique(): static {} function index(): static {} function primary(): static {}
  function unsigned(): static {} function after(): static {} function comment(): static {} function change(): static {}
  function useCurrent(): static {}
  function constrained(): ForeignKeyDefinition {}
}
class ForeignKeyDefinition {
  function references(): static {} function on(): static {} function onDelete(): static {} function onUpdate(): static {}
  function cascadeOnDelete(): static {} function cascadeOnUpdate(): static {} function restrictOnDelete(): static {}
  function nullOnDelete(): static {}
}
}

namespace Illuminate\Foundation\Testing {
use Illuminate\Testing\TestResponse;
/** @property \Illuminate\Foundation\Application $app */
class TestCase extends \PHPUnit\Framework\TestCase {
  function actingAs(): static {} function withHeader(): static {} function withHeaders(): static {} function withToken(): static {}
  function withSession(): static {} function withoutMiddleware(): static {} function withoutExceptionHandling(): static {} function from(): static {}
  function followingRedirects(): static {}
  function get(): TestResponse {} function post(): TestResponse {} function put(): TestResponse {} function patch(): TestResponse {}
  function delete(): TestResponse {} function json(): TestResponse {} function getJson(): TestResponse {} function postJson(): TestResponse {}
  function putJson(): TestResponse {} function patchJson(): TestResponse {} function deleteJson(): TestResponse {}
// repeat mock as partialMock, spy
  /** @template T
   * @param class-string<T> $class
   * @return T */ function mock($class = null, ...$rest) {}

}
}
namespace Illuminate\Testing {
class TestResponse {
  function assertStatus(): static {} function assertOk(): static {} function assertCreated(): static {} function assertSuccessful(): static {}
  function assertNoContent(): static {} function assertForbidden(): static {} function assertNotFound(): static {}
  function assertUnauthorized(): static {} function assertUnprocessable(): static {} function assertRedirect(): static {}
  function assertSee(): static {} function assertDontSee(): static {} function assertHeader(): static {} function assertJson(): static {}
  function assertExactJson(): static {} function assertJsonPath(): static {} function assertJsonCount(): static {}
  function assertJsonFragment(): static {} function assertJsonStructure(): static {} function assertJsonValidationErrors(): static {}
  function assertSessionHas(): static {} function assertSessionHasErrors(): static {} function assertSessionHasNoErrors(): static {}
  function assertViewIs(): static {} function assertViewHas(): static {}
}
}

namespace {
// repeat app as resolve
  /** @template T
   * @param class-string<T> $class
   * @return T */ function app($class = null, ...$rest) {}

  /** @template K
   * @template V
   * @param iterable<K, V> $items
   * @return \Illuminate\Support\Collection<K, V> */ function collect($items = null) {}
  function now(): \Illuminate\Support\Carbon {} function today(): \Illuminate\Support\Carbon {}
  function auth(): \Illuminate\Contracts\Auth\Guard {}
}
