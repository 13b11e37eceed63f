/** A rule's own data on an object that it has made, such as the settings of a group of routes. It lasts as long as the object. */
import type { Run } from "./rules.ts";
import type { ObjectShape, Value } from "./value.ts";

export class Attached<Data> {
  private readonly data = new WeakMap<ObjectShape, Data>();

  make(run: Run, name: string, data: Data): Value {
    const value = run.make(name);
    if (value.object) this.data.set(value.object, data);
    return value;
  }

  on(value: Value | undefined): Data | undefined {
    const object = value?.object;
    return object && this.data.get(object);
  }
}
