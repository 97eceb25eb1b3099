# The rules card and the information card. Numbers are looked up, so they follow the play deck.

- name: How to Play
  id: rules
  icon: scroll-unfurled
  back_name: Finer Points
  text: |
    **Set up.** Lay out Monday to Sunday. Take a die, a Crow’s Nest and {{ game.days.hand }} cards. The most piratical player starts.
    **Your turn.** Draw one card *or* play one card. Hands have no limit.
    **Placing.** Use an empty day of your own that the card allows. ON ANY BOARD opens your rivals’ boards too. A card played ON or ON TOP OF a pirate, in capitals, must cover one, who then scores nothing.
    **The end.** Stop as soon as a board has a pirate on all seven days. The highest total wins.
  back_text: |
    **Parrot {{ cards.parrot.score }}, Pieces of Eight {{ cards.pieces_of_eight.score }}.** They follow their pirate.
    **X Marks the Spot {{ cards.x_marks_the_spot.score }}.** Stays with its day, <house>and scores even with no pirate.</house>
    **Ship’s Cat {{ cards.ships_cat.score }}.** Stays with its day, never aloft. <house>Scores only under a pirate.</house>
    **Crow’s Nest.** Two pirates score on its day. On your turn, move them up or down <house>for free. That never uncovers a pirate.</house>
    **No cards to draw?** <house>You must play if you can, else pass. When all pass in a row, score.</house>
    **A tie?** Play again. After a second tie, the highest die wins.

- name: About This Game
  id: information
  icon: paw-print
  text: |
    Pirate Days is one of the Days games published by Farplace Animal Rescue.
    This edition is an unofficial prototype, not made or endorsed by the publisher.
  back_text: |
    The pirates, the action cards and <house>words in corners</house> are house material.
    Icons from game-icons.net (CC BY 3.0), by Lorc, Delapouite and contributors.
