// The chunks import `lattice-lab.js` by its plain name. A page that loads it with a query, such as `?ver=6.8`, therefore
// runs two copies of it: the element's and the chunks'.

/** A value that the element and the chunks must both see. Every copy of this build gets the first one that was given. */
export function pageWide<Value>(name: string, first: Value): Value {
  const values = globalThis as Record<symbol, unknown>;
  const key = Symbol.for(`lattice-lab ${BUILD_ID} ${name}`);
  values[key] ??= first;
  return values[key] as Value;
}
