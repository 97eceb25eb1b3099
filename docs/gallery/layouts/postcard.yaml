# A landscape card: art that runs into the bleed, and a fade that keeps the words legible.
elements:
  - {image: "{{ card.art }}", bleed: true}
  - {bottom: 0, height: 30, bleed: true, fill: [black 0%, black 80%]}
  - margin: 5
    justify: end
    column:
      - {text: "{{ card.name }}", style: title, size: 20, align: left, color: white, height: auto}
      - {text: "{{ card.text }}", color: white, height: auto}
