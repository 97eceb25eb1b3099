extends: default-back
