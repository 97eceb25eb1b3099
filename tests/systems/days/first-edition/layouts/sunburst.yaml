# Rays from the middle of a square box. Whoever uses it sets `glow`.
elements:
  - for: ray in range(9)
    path: M 50 50 L 45.6 0 L 54.4 0 Z M 50 50 L 45.6 100 L 54.4 100 Z
    rotate: "{{ ray * 20 }}"
    fill: "{{ glow }}"
