// Finding words, whatever their case, accents, quotation marks or dashes.

function folded(text) {
  const plain = text.normalize("NFKD").replace(/[\p{M}\u00ad]/gu, "");
  return plain.replace(/[‘’‚ʼ`´]/g, "'").replace(/[“”„«»]/g, '"').replace(/[\p{Pd}−]/gu, "-").toLowerCase();
}

// Gives a test of whether some texts hold every word of `query`.
export function matcher(query) {
  const words = folded(query).split(/\s+/).filter(Boolean);
  return (...texts) => {
    const whole = words.length ? folded(texts.flat(2).join(" ")) : "";
    return words.every((word) => whole.includes(word));
  };
}
