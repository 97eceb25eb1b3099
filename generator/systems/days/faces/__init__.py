"""What a Days game adds to the printed things: wording from the rules fields, narration, solo cards."""
