# yaml-language-server: $schema=.schema/cards.json
#
# Only `name` is required. Text takes **bold**, *italic*, :icons: and {{ look-ups }}.

- name: Gold Nugget
  count: 5                      # how many copies; 1 if left out
  type: Find
  score: 1
  icon: gold-nuggets            # or `art: nugget.png`, for a picture in a folder named art
  text: Worth **{{ score }}** if you bring it out.
  flavor: It all adds up.

- name: Crystal
  count: 4
  type: Find
  score: 3
  icon: crystal-cluster
  text: Worth **{{ score }}** if you bring it out.
  flavor: It hums when nobody is listening.

- name: Heart of the Hill
  type: Find
  score: 7
  icon: gems
  text: Worth **{{ score }}** if you bring it out. You must dig at least once more.
  flavor: The hill would like it back.

- name: Mine Cart
  count: 2
  type: Tool
  color: tool                   # a name from the palette in game.yaml, or any colour
  icon: mine-wagon
  text: "When you leave, take a :two-coins: coin from the pile."

- name: Lantern
  count: 2
  type: Tool
  color: tool
  icon: lantern-flame
  text: Discard this with a **{{ cards.rockfall.name }}** that you have just drawn, and carry on.

- name: Rockfall
  count: 4
  type: Danger
  color: danger
  icon: falling-rocks
  text: If this is your second, discard all that you dug this turn.
  flavor: Was that a creak?
