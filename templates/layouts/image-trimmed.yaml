# A finished picture that ends at the cut.
elements:
  - {id: whole_face, image: "{{ card.art }}", stretch_to_bleed: true}
