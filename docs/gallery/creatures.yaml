- name: Reef Dragon
  icon: sea-dragon
  color: "#1f6f78"
  stars: 3
  attack: 6
  defence: 4
  text: |
    When it surfaces, choose one:
    - Deal **2** :heart-minus: to each ship.
    - Draw a card.
