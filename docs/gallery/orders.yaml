- name: Forced March
  icon: boot-prints
  cost: 2
  type: Order
  range: 3
  morale: "-1"
  text: Move a unit again. It cannot attack this turn.
