- name: "{{ rank }} of {{ suit }}"
  pg_each:
    suit: [{suit: hearts, color: "#b3202c"}, {suit: spades, color: black}]
    rank: [4..6]
