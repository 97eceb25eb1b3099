extends: reference

let:
  words: "{{ card.back_text }}"
  heading: "{{ card.back_name or card.name }}"
  picture: homeward
