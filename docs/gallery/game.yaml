format: 1
title: Gallery
icon: paint-brush

decks:
  creatures: {layout: creature}
  suits: {layout: playing-card}
  places: {layout: postcard, landscape: true}
  orders: {layout: recoloured}
  drafts: {layout: plain}
