// The order of cells when a column is sorted: numbers by their size, then words, and empty cells last either way.

const words = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

export function numberIn(text) {
  const plain = text.trim().replace("−", "-").replace(/,(?=\d{3}(\D|$))/g, "").replace(",", ".");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : null;
}

// `way` is 1 for ascending, and -1 for descending.
export function compare(first, second, way) {
  if (!first || !second) return !first - !second;
  const [a, b] = [numberIn(first), numberIn(second)];
  if (a === null && b === null) return way * words.compare(first, second);
  return way * (a === null ? 1 : b === null ? -1 : a - b);
}
