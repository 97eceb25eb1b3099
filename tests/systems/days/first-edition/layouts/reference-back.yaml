extends: reference

let:
  words: "{{ card.back_text }}"
