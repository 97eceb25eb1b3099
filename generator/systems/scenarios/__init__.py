"""The scenario system: coin sets, scenarios, and the maps, pages and tokens made from them."""
