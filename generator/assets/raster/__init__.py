"""Pictures made of pixels: checking, decoding and compressing them."""
