- id: pressgang-check
  name: pressgang check
  description: Check the game in the repository's root, or the games in content/. Give another path in `args`.
  entry: pressgang check
  language: python
  pass_filenames: false
  # Any file can break a game: deleting a picture does.
  always_run: true
