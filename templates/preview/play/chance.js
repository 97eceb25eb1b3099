// Fair shuffles and rolls. They come from the browser's own randomness, unless the address has ?seed=N.

const RANGE = 2 ** 32;

// Gives a source of 32 random bits. With a seed it is a Weyl sequence through MurmurHash3's finalizer.
export function source(seed = null) {
  if (seed === null) return () => crypto.getRandomValues(new Uint32Array(1))[0];
  let state = seed | 0;
  return () => {
    let bits = (state = (state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  };
}

const usual = source(new URLSearchParams(location.search).get("seed"));

// A whole number from 0 to one less than `bound`. The top of the range would favour the low ones, so it is drawn again.
export function below(bound, next = usual) {
  const bits = next();
  return bits < RANGE - (RANGE % bound) ? bits % bound : below(bound, next);
}

export function shuffle(items, next = usual) {
  for (let last = items.length - 1; last > 0; last--) {
    const other = below(last + 1, next);
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}
