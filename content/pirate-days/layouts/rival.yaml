# A rival's card shows its portrait in place of its icon.
extends: rival

elements:
  - id: portrait
    height: 26
    radius: 0.8
    clip: true
    group:
      - {use: pictures, width: 34.8, height: 26.1, clip: true, let: {picture: "{{ solo.id }}"}}
