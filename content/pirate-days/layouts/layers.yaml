# Stacks the `layers` of one picture in a box of 4 by 3. They are listed in pictures.yaml.
elements:
  - for: layer in layers
    let: {size: "{{ layer.get('size', 100) | float }}"}
    # A part that is placed is drawn on a square of 200, round its middle.
    x: "{{ (layer.x | float - size) / 2.4 if 'x' in layer else 0 }}%"
    y: "{{ (layer.y | float - size) / 1.8 if 'x' in layer else 0 }}%"
    width: "{{ size / 1.2 if 'x' in layer else 100 }}%"
    height: "{{ size / 0.9 if 'x' in layer else 100 }}%"
    rotate: "{{ layer.get('turn', 0) }}"
    group:
      - for: part in layer.parts.split()
        # Low ink leaves the scenery out.
        if: ink == "full" or not part.startswith("scenes/")
        image: "art/{{ part }}.svg"
        flip: "{{ layer.get('flip', false) }}"
        # Heads and hands come in six skins, side by side in their file. This crops to one.
        focus: "{{ (layer.get('skin', 1) | int - 0.5) / 0.06 }}% 50%"
