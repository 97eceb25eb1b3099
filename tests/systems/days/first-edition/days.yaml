# One row of seven for each of the two players.
- {name: Monday, count: 2, icon: anchor, flavor: Weigh anchor.}
- {name: Tuesday, count: 2, icon: ship-wheel, flavor: Set a course.}
- {name: Wednesday, count: 2, icon: big-wave, flavor: Ride out the storm.}
- {name: Thursday, count: 2, icon: shooner-sailboat, flavor: Sight a sail.}
- {name: Friday, count: 2, icon: pirate-flag, flavor: Hoist the colours.}
- {name: Saturday, count: 2, icon: open-treasure-chest, flavor: Share the plunder.}
- {name: Sunday, count: 2, icon: palm-tree, flavor: Sleep it off.}
