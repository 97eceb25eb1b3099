- name: Lantern Bay
  art: bay.svg
  text: Ships that end their turn here mend one mast.
