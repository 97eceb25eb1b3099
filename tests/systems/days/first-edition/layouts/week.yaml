# Monday to Sunday. A day that the card allows is solid, so the strip reads in grey too.
elements:
  - gap: 0.55
    row:
      - for: day in card.rules.strip
        text: "{{ day.short }}"
        style: label
        size: 6.5
        uppercase: true
        bold: "{{ day.allowed }}"
        radius: 0.9
        stroke_width: 0.5pt
        fill: "{{ tone if day.allowed else 'none' }}"
        stroke: "{{ tone if day.allowed else '#cdbd98' }}"
        color: "{{ 'paper' if day.allowed else '#857354' }}"
