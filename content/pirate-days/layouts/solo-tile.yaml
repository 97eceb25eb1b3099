# On the solo cards, a card in miniature shows the middle of its picture in place of its icon.
extends: solo-tile

elements:
  - id: picture
    x: 0
    right: 0
    y: 0
    bottom: 0.4
    radius: 0.7
    clip: true
    group:
      - {if: ink == "low", icon: "{{ tile.icon }}", margin: 2.4 1.6 0, color: ink}
      - if: ink == "full"
        use: pictures
        y: -0.5
        width: 21.6
        height: 16.2
        clip: true
        let: {picture: "{{ tile.id }}", emblem: "{{ tile.icon }}"}
