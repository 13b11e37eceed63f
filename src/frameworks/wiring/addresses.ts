/** The address that a route's name gives. Only the code that it is handed to tells the method, as in `delete(route("item"))`. */
import { Attached } from "./attached.ts";
import type { Run, Texts } from "./rules.ts";
import type { Value } from "./value.ts";

interface Address {
  readonly name: Texts;
  readonly isTentative?: boolean;
  /** For when no rule sees it requested. */
  method?(): Texts | undefined;
  isRequested?: boolean;
}

const addresses = new Attached<Address>();

/** Unless it is seen to be requested, it counts as a request for the named route itself. */
export function addressOf(run: Run, address: Address): Value {
  run.defer(() => {
    if (!address.isRequested) run.requestNamed(address.name, address.method?.(), address);
  });
  return addresses.make(run, "address", address);
}

/** Requests those that the value may be, and gives whatever else it may be. */
export function requestAddresses(run: Run, method: Texts, value: Value): Value[] {
  const options = value.options();
  for (const address of options.flatMap((option) => addresses.on(option) ?? [])) {
    address.isRequested = true;
    run.requestNamed(address.name, method, address);
  }
  return options.filter((option) => !addresses.on(option));
}

/** A test's client goes to the application itself, so an unknown start is more likely part of a path than a host. */
export function requestInTest(run: Run, method: Texts, target: Value): void {
  for (const url of requestAddresses(run, method, target).flatMap((each) => each.texts())) {
    const hasBase = /^(?:\/|[a-z]+:|\{\?\w*(?:host|domain|origin))/i.test(url);
    // A route's name with something after it has been counted already.
    if (!/^\{\?(?:route|\w+_(?:path|url))\}./.test(url)) run.request(method, hasBase ? url : `/${url}`);
  }
}
