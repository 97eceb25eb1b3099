# Two overlapping discs.
elements:
  - id: discs
    if: ink == 'full'
    bleed: true
    fill: white 7%
    path: M100 0V52A66 50 0 0 1 34 0ZM0 100V66A44 34 0 0 1 44 100Z
