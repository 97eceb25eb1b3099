# A finished picture as the whole face. It should include 1/8 in of bleed all round.
elements:
  - {id: whole_face, image: "{{ card.art }}", bleed: true}
