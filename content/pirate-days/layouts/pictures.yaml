# Who wears what. A picture is a list of layers, from back to front, under the id of its card.
#   parts   files in art/, stacked in this order
#   x, y    where their middle goes, in a picture of 240 by 180. Without these they fill it.
#   size    in percent;  turn, in degrees clockwise;  flip, to face the other way
#   skin    1 to 6, for heads and hands
let:
  pictures:
    captain_marrow:
      - {parts: scenes/cabin}
      - {parts: hands/hook, x: 201, y: 109, size: 120, turn: -68}
      - {parts: hair/lank-back, x: 119, y: 72, size: 108, turn: -3}
      - {parts: bodies/captain}
      - {parts: hands/fist, x: 84, y: 169, size: 112, turn: 15, skin: 1}
      - {parts: heads/square eyes/patch beards/black hats/bicorn, x: 119, y: 72, size: 108, turn: -3, skin: 1}
    pirate_queen:
      - {parts: scenes/dawn}
      - {parts: hair/curls-back, x: 116, y: 72, size: 108, turn: -6}
      - {parts: bodies/queen}
      - {parts: hands/fist, x: 85, y: 166, size: 104, turn: 19, skin: 5}
      - {parts: props/cutlass hands/fist, x: 202, y: 129, size: 108, turn: -5, skin: 5}
      - {parts: heads/oval eyes/proud mouths/smirk hair/curls hats/earring hats/plumed, x: 116, y: 72, size: 108, turn: -6, skin: 5}
    first_mate:
      - {parts: scenes/deck}
      - {parts: hands/point, x: 200, y: 108, size: 120, turn: -27, skin: 2}
      - {parts: bodies/mate}
      - {parts: heads/oval eyes/proud mouths/shout hair/plait hats/earring hats/tricorn, x: 102, y: 72, size: 110, turn: 5, skin: 2}
    quartermaster:
      - {parts: scenes/hold}
      - {parts: props/coin, x: 196, y: 88}
      - {parts: hands/fist, x: 194, y: 108, size: 112, turn: -72, skin: 3}
      - {parts: bodies/quartermaster}
      - {parts: hands/fingers, x: 51, y: 152, size: 112, turn: -102, skin: 3}
      - {parts: heads/round hair/tufts beards/chops mouths/smile eyes/spectacles, x: 120, y: 64, size: 118, turn: 4, skin: 3}
    old_salt:
      - {parts: scenes/harbour bodies/salt things/knot}
      - {parts: hands/fist, x: 203, y: 146, size: 112, turn: -29, skin: 1}
      - {parts: hands/fist, x: 31, y: 146, size: 112, turn: 29, flip: true, skin: 1}
      - {parts: heads/round hats/knitted eyes/twinkle beards/white, x: 116, y: 68, size: 116, turn: -4, skin: 1}
    navigator:
      - {parts: scenes/stars bodies/navigator}
      - {parts: hands/fist, x: 200, y: 124, size: 105, turn: -14, skin: 3}
      - {parts: hands/fingers, x: 27, y: 154, size: 105, turn: -98, skin: 3}
      - {parts: heads/oval eyes/upward mouths/calm hats/turban hats/earring, x: 113, y: 72, size: 110, turn: -8, skin: 3}
    master_gunner:
      - {parts: scenes/guns}
      - {parts: hands/open, x: 60, y: 85, size: 118, turn: 100, flip: true, skin: 1}
      - {parts: bodies/gunner}
      - {parts: props/linstock hands/fist, x: 209, y: 128, size: 112, turn: -9, skin: 1}
      - {parts: heads/round eyes/wink mouths/gap hair/bunches hats/goggles, x: 114, y: 68, size: 112, turn: -8, skin: 1}
    castaway:
      - {parts: scenes/island}
      - {parts: hands/open, x: 54, y: 92, size: 112, turn: -110, skin: 2}
      - {parts: hair/wild-back, x: 120, y: 68, size: 106, turn: 6}
      - {parts: bodies/castaway}
      - {parts: hands/cupped, x: 199, y: 134, size: 112, turn: -11, skin: 2}
      - {parts: heads/oval beards/wild eyes/wild mouths/gap hats/straw, x: 120, y: 68, size: 106, turn: 6, skin: 2}
    mutineer:
      - {parts: scenes/storm bodies/mutineer}
      - {parts: props/cutlass hands/fist, x: 33, y: 121, size: 112, turn: 12, flip: true, skin: 2}
      - {parts: hands/fist, x: 206, y: 123, size: 124, turn: -66, skin: 2}
      - {parts: heads/square beards/stubble eyes/scowl mouths/snarl hats/bandana hats/earring, x: 124, y: 78, size: 118, turn: -9, flip: true, skin: 2}
    bosun:
      - {parts: scenes/rigging bodies/bosun}
      - {parts: hands/fist, x: 77, y: 167, size: 130, turn: 14, skin: 4}
      - {parts: hands/fist, x: 157, y: 167, size: 130, turn: -14, flip: true, skin: 4}
      - {parts: heads/round beards/chinstrap eyes/shut hats/earring mouths/whistle, x: 118, y: 62, size: 122, turn: -7, skin: 4}
    ships_cook:
      - {parts: scenes/galley bodies/cook}
      - {parts: props/ladle hands/fist, x: 25, y: 131, size: 112, turn: 4, flip: true, skin: 2}
      - {parts: heads/round eyes/shut mouths/shout beards/moustache hats/toque, x: 112, y: 78, size: 104, turn: 3, skin: 2}
      - {parts: hands/fingers, x: 170, y: 151, turn: 16, skin: 2}
    lookout:
      - {parts: scenes/sky bodies/lookout}
      - {parts: heads/young eyes/wink mouths/grin hair/ponytail, x: 98, y: 70, size: 110, turn: -6, skin: 4}
      - {parts: props/spyglass, x: 143, y: 61, size: 108, turn: -10}
      - {parts: hands/fist, x: 165, y: 60, size: 105, turn: -96, skin: 4}
    deckhand:
      - {parts: scenes/noon bodies/deckhand}
      - {parts: hands/fist, x: 81, y: 166, size: 104, turn: 18, skin: 1}
      - {parts: props/mop hands/fist, x: 186, y: 137, size: 104, turn: 4, skin: 1}
      - {parts: heads/young eyes/bright mouths/grin hair/mop, x: 110, y: 70, size: 112, turn: -7, skin: 1}
      - {parts: hats/spotted, x: 109, y: 63, size: 110, turn: -9}
    powder_monkey:
      - {parts: scenes/raid, flip: true}
      - {parts: bodies/monkey}
      - {parts: hands/cupped, x: 56, y: 96, size: 112, turn: 22, flip: true, skin: 3}
      - {parts: hands/fist, x: 200, y: 154, size: 98, turn: -22, skin: 3}
      - {parts: heads/young eyes/scowl mouths/wicked hair/spikes, x: 134, y: 88, size: 110, turn: 9, skin: 3}
    seasick_sailor:
      - {parts: scenes/swell bodies/seasick}
      - {parts: hands/fingers, x: 90, y: 160, size: 116, turn: -90, skin: 6}
      - {parts: hands/fingers, x: 150, y: 160, size: 116, turn: 90, skin: 6}
      - {parts: heads/round eyes/queasy mouths/queasy hair/fringe, x: 118, y: 80, size: 114, turn: -14, skin: 6}
      - {parts: hats/sailor, x: 116, y: 73, size: 114, turn: -16}
    stowaway:
      - {parts: scenes/bilge}
      - {parts: hair/lank-back, x: 112, y: 80, size: 106, turn: -6}
      - {parts: bodies/stowaway}
      - {parts: hands/fingers, x: 76, y: 140, size: 110, turn: 8, skin: 2}
      - {parts: props/dagger hands/fist, x: 199, y: 119, size: 112, turn: 4, skin: 2}
      - {parts: heads/oval mouths/sneer eyes/mask hats/lid, x: 112, y: 80, size: 110, turn: -6, skin: 2}
    pieces_of_eight:
      - {parts: scenes/treasure things/purse}
    parrot:
      - {parts: scenes/jungle things/parrot}
      - {parts: hats/tricorn, x: 134, y: 46, size: 72, turn: -14}
    x_marks_the_spot:
      - {parts: scenes/table things/map}
      - {parts: props/dagger, x: 208, y: 36, size: 84, turn: -152}
    ships_cat:
      - {parts: scenes/cabin things/cat}
    crows_nest:
      - {parts: scenes/dusk}
      - {parts: props/flag, x: 125, y: 46, size: 92}
      - {parts: things/nest}
    cannon:
      - {parts: scenes/battle things/cannon}
    duel:
      - {parts: scenes/battle}
      - {parts: hair/curls-back, x: 42, y: 84, size: 88, turn: 6}
      - {parts: bodies/duellists}
      - {parts: heads/oval eyes/fierce mouths/smirk hair/curls hats/tricorn, x: 44, y: 83, size: 92, turn: -3, skin: 3}
      - {parts: heads/square beards/stubble eyes/scowl mouths/snarl hats/spotted, x: 197, y: 82, size: 92, turn: -6, flip: true, skin: 1}
      - {parts: props/cutlass hands/fist, x: 82, y: 148, size: 112, turn: 38, skin: 3}
      - {parts: props/cutlass hands/fist, x: 158, y: 148, size: 112, turn: -38, flip: true, skin: 1}
      - {parts: props/clash, x: 120, y: 103, size: 84}
    parley:
      - {parts: scenes/sky bodies/parley}
      - {parts: heads/round eyes/wink mouths/shout beards/moustache hats/bicorn, x: 54, y: 80, size: 90, turn: 4, skin: 1}
      - {parts: heads/oval eyes/proud mouths/grin hair/plait hats/earring hats/spotted, x: 188, y: 80, size: 94, turn: -4, flip: true, skin: 4}
    press_gang:
      - {parts: scenes/raid bodies/ganger}
      - {parts: props/cudgel hands/fist, x: 19, y: 118, size: 118, turn: 9, flip: true, skin: 2}
      - {parts: heads/oval beards/chops eyes/wild mouths/shout hats/nightcap, x: 188, y: 102, size: 84, turn: 6, skin: 1}
      - {parts: hands/fist, x: 163, y: 149, size: 118, turn: -11, skin: 2}
      - {parts: heads/square beards/chinstrap eyes/patch mouths/wicked hats/earring hats/tricorn, x: 94, y: 70, size: 112, turn: 7, skin: 2}
    monday:
      - {parts: scenes/harbour things/anchor things/surf}
    tuesday:
      - {parts: scenes/deck things/helm}
      - {parts: props/wheel, x: 120, y: 88, size: 108}
    wednesday:
      - {parts: scenes/gale}
      - {parts: props/ship, x: 128, y: 94, size: 92, turn: -13}
      - {parts: things/billow}
    thursday:
      - {parts: scenes/sea}
      - {parts: props/ship, x: 122, y: 106, size: 80, flip: true}
      - {parts: things/surf things/lens}
    friday:
      - {parts: scenes/dawn things/colours}
      - {parts: props/bones props/skull, x: 126, y: 76, size: 78, turn: 6}
      - {parts: hats/spotted, x: 126, y: 74, size: 78, turn: 6}
    saturday:
      - {parts: scenes/treasure things/chest}
    sunday:
      - {parts: scenes/island things/hammock}
      - {parts: heads/round eyes/asleep mouths/gasp beards/moustache hats/tricorn, x: 66, y: 94, size: 72, turn: -28, skin: 2}
      - {parts: things/hammock-front}
    jolly_roger:
      - {parts: props/bones, x: 120, y: 90, size: 146}
      - {parts: props/skull, x: 119, y: 92, size: 128}
      - {parts: hats/tricorn, x: 116, y: 82, size: 128}
    open_sea:
      - {parts: scenes/sea things/surf}
    wheel:
      - {parts: props/wheel, x: 120, y: 90, size: 116}
    voyage:
      - {parts: scenes/dawn}
      - {parts: props/ship, x: 118, y: 98, size: 102, turn: -3}
      - {parts: things/surf}
    homeward:
      - {parts: scenes/dusk}
      - {parts: props/ship, x: 122, y: 100, size: 96, turn: 3, flip: true}
      - {parts: things/surf}
    # The solo rivals. Their cards show only the middle half.
    soggy_pete:
      - {parts: scenes/harbour bodies/salt}
      - {parts: heads/round beards/stubble eyes/queasy mouths/gap hats/straw, x: 118, y: 72, size: 112, turn: 8, skin: 2}
    one_eyed_nell:
      - {parts: scenes/dusk}
      - {parts: hair/curls-back, x: 118, y: 72, size: 108, turn: 4}
      - {parts: bodies/queen}
      - {parts: hands/fist, x: 85, y: 166, size: 104, turn: 19, skin: 2}
      - {parts: heads/oval eyes/patch mouths/smirk hair/curls hats/earring hats/spotted, x: 118, y: 72, size: 108, turn: 4, skin: 2}
    the_dread_admiral:
      - {parts: scenes/storm bodies/captain}
      - {parts: hands/fist, x: 84, y: 169, size: 112, turn: 15, skin: 6}
      - {parts: heads/square beards/chops eyes/scowl mouths/snarl hats/bicorn, x: 119, y: 74, size: 108, turn: -3, skin: 6}

# Whoever uses this sets `picture` to one of those ids, and `emblem` to an icon for an id that is not among them.
elements:
  - {use: layers, let: {layers: "{{ pictures.get(picture, pictures.open_sea) }}"}}
  - {if: picture not in pictures, icon: "{{ emblem }}", y: 10%, height: 70%, color: sea, halo: paper, halo_width: 0.6}
