# Both sides of a marker for a piece on the maps. `art` draws the piece as the maps do.
drawn_for: 60mm
elements:
  - {id: sea, fill: "{{ sea }}", bleed: true}
  - {id: art, draw: "{{ art }}"}
  - id: name
    if: face.width >= 25
    bottom: 6.5
    width: auto
    max_width: 54%
    height: auto
    padding: 0.7 2.6
    radius: 50%
    fill: paper
    stroke: ink
    stroke_width: 0.25
    text: "{{ marker.name }}"
    style: heading
    # A small marker scales its name down, so it starts larger.
    size: "{{ 10.5 if face.width >= 45 else 13 if face.width >= 36 else 16 }}"
    min_size: 5
    color: ink
    align: center
