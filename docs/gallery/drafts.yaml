- name: Ambush
  icon: hidden
  score: 2
  text: Play when a rival enters a forest. *Too strong?*
