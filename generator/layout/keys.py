"""Every key that an element of a layout takes."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from generator.geometry.svg_paths import parse_svg_path
from generator.layout.key_values import (
    FLIP,
    Key,
    Palette,
    choice,
    number_from,
    read_alignments,
    read_arc,
    read_color,
    read_component,
    read_dash,
    read_direction,
    read_drawing,
    read_extent,
    read_fill,
    read_flag,
    read_flip,
    read_focus,
    read_heading,
    read_mirror,
    read_offset,
    read_pin,
    read_rows,
    read_shadow,
    read_side,
    read_sides,
    read_span,
    read_type_size,
    read_word_list,
    read_words,
)
from generator.model.shapes import parse_outline


def _read_table(value: object, _: Palette) -> object:
    from generator.layout.table_data import rows_of

    return rows_of(value)


def _for_boards(reader: str) -> Callable[[Any, Palette], Any]:
    """Name a function of `board_values`, which a plain deck need not import."""
    return lambda *given: getattr(import_module("generator.layout.board_values"), reader)(*given)


# The elements that draw their `each` once in every cell.
ARRANGEMENTS = {
    "grid": Key(_for_boards("read_grid"), "Cells: 7 x 5, hexagon 4, or a line of letters for each row."),
    "track": Key(_for_boards("read_track"), "Spaces: 0-49, 0 to 100 by 5, a list of labels, or a table."),
    "map": Key(read_rows, "Places with x and y: the name of a table or deck, or a list."),
}
CONTENT_KEYS = {
    "text": Key(read_words, "Words to print: inline Markdown, with :icons:."),
    "icon": Key(read_words, "The name of an icon."),
    "image": Key(read_words, "A picture of the game: PNG, JPEG, SVG, PDF or the like."),
    "draw": Key(read_drawing, "A picture that Pressgang supplies, such as a map."),
    "component": Key(read_component, "A real card or other component of the game, as in cards.parrot."),
    "table": Key(
        _read_table, "Rows of cells: a list of lists, of cards or of records, or lines with | between."
    ),
    "use": Key(read_words, "Another layout, drawn in this box."),
    **ARRANGEMENTS,
}
CONTAINERS = {
    "group": "Elements drawn over one another, first to last.",
    "row": "Elements side by side, sharing the width.",
    "column": "Elements one above another, sharing the height.",
    "each": "Elements drawn in each cell of a grid, space of a track or place of a map.",
}
PLACE_KEYS = {
    "x": Key(read_extent, "The distance from the left of its parent."),
    "y": Key(read_extent, "The distance from the top of its parent."),
    "right": Key(read_extent, "The distance from the right of its parent."),
    "bottom": Key(read_extent, "The distance from the bottom of its parent."),
    "width": Key(read_side, "A length, or auto to fit what it holds."),
    "height": Key(read_side, "A length, or auto to fit what it holds."),
    "min_width": Key(read_span, "The least width."),
    "max_width": Key(read_span, "The greatest width."),
    "min_height": Key(read_span, "The least height."),
    "max_height": Key(read_span, "The greatest height."),
    "grow": Key(number_from(0, 1000), "Its share of the spare room in a row or column."),
    "margin": Key(read_sides, "Room left outside it: one to four lengths."),
    "padding": Key(read_sides, "Room left inside it: one to four lengths."),
    "shift": Key(read_offset, "How far right and down it is moved from its place. Nothing else moves."),
    "enlarge": Key(read_offset, "How much wider and taller it is made than its place. Nothing else moves."),
    "pin": Key(
        read_pin, "Its left, top, width and height on the card, whatever holds it. Nothing else moves."
    ),
    "layer": Key(number_from(0, 1000), "Draws it over all that is in a lower layer. The usual one is 0."),
    "behind": Key(read_words, "The id of an element. This one is drawn just before it."),
    "only_here": Key(read_flag, "Leave the fields that it prints out of the card's stats."),
    "bleed": Key(read_flag, "Run on past the cut, on each side that touches it."),
    "stretch_to_bleed": Key(read_flag, "Make bleed for what ends at the cut, by stretching its edges."),
    "rotate": Key(number_from(-360, 360), "Degrees clockwise, about its centre."),
    "opacity": Key(number_from(0, 1), "From 0 to 1."),
    "gap": Key(read_span, "Room between the elements of a row or column."),
    "justify": choice(
        "Where a row or column puts spare room.", "start", "center", "end", "between", "stretch"
    ),
    "aside": Key(read_span, "Stands a column's first element to the left of the rest, at this width."),
    "columns": Key(number_from(1, 100), "Wraps a row into a grid of this many equal columns."),
    "mirror": Key(
        read_mirror,
        "Whether what it holds changes sides in an edition that runs the other way.",
        ("true", "false", "rtl"),
    ),
}
IMAGE_KEYS = {
    "fit": choice(
        "Crop an image to fill its box, show it whole, or crop only a little.", "cover", "contain", "auto"
    ),
    "focus": Key(read_focus, "The point of an image to keep in view: as in top, top left or 30% 20%."),
    "zoom": Key(number_from(0.1, 20), "Enlarges an image about its focus: as in 1.5 or 150%."),
    "flip": FLIP._replace(read=read_flip, choices=(*FLIP.choices, "true", "false")),
}
COMPONENT_KEYS = {
    "back": Key(read_flag, "Show the component's back."),
    "scale": Key(number_from(0.01, 20), "The component's size, as a share of its real one."),
}
TABLE_KEYS = {
    "heading": Key(read_heading, "The columns' headings; true to take the first row, or false for none."),
    "heading_fill": Key(read_color, "The colour behind the headings."),
    "fields": Key(read_word_list, "Which fields of each card or record make the columns."),
    "column_align": Key(read_alignments, "left, center or right, for each column."),
    "cell_padding": Key(read_offset, "Room at a cell's sides, and above and below it."),
    "rules": Key(read_color, "The colour of the lines between rows."),
    "stripes": Key(read_color, "The colour behind every second row."),
}
BOARD_KEYS = {
    "cells": Key(read_rows, "What is in a grid's cells: the name of a table or deck, or a list."),
    "spaces": Key(read_rows, "What is on a track's spaces: the name of a table or deck, or a list."),
    "routes": Key(read_rows, "A map's routes, with from and to: the name of a table, or a list."),
    "tiles": Key(read_words, "A deck. The grid's cells take exactly its shape and size."),
    "cell_size": Key(read_span, "The size of each cell, space or place. A hex's is from corner to corner."),
    "cell_shape": choice("The shape of each cell, space or place.", "square", "round", "hex", "hex-flat"),
    "without": Key(read_words, "Cells that a grid leaves out, as in A1, C3:D4."),
    "coordinates": choice("Where a grid prints its coordinates.", "none", "edge", "cells"),
    "along": Key(_for_boards("read_along"), "A track's way: snake, snake-up, edge, a side, or an SVG path."),
    "every": Key(number_from(0, 10_000), "Marks the spaces whose number is a multiple of this."),
    "off_folds": Key(
        _for_boards("read_folds"), "Panels, as in 2 x 2. Its box keeps to one side of their folds."
    ),
    "line_color": Key(read_color, "The colour of cells' outlines, of a track's line and of routes."),
    "line_width": Key(read_span, "The thickness of a track's line and of routes."),
}
SHAPE_KEYS = {
    "shape": choice(
        "The outline of its backdrop.",
        *("rect", "circle", "ellipse", "hex", "flat-hex", "diamond", "star", "polygon", "line"),
        *("round", "square", "hex-flat"),
    ),
    "path": Key(lambda value, _: parse_svg_path(str(value)), "An SVG path in a box of 100 by 100."),
    "outline": Key(lambda value, _: parse_outline(str(value)), "A closed SVG path of any size, as a tile's."),
    "sides": Key(number_from(3, 100), "The corners of a polygon, or the points of a star."),
    "radius": Key(read_span, "Rounds the corners of a rect."),
    "fill": Key(read_fill, "A colour, or a list of them for a gradient."),
    "gradient": Key(read_direction, "Degrees (0 runs left to right, 90 top to bottom), or radial."),
    "stroke": Key(read_color, "The colour of the outline."),
    "stroke_width": Key(read_span, "The thickness of the outline."),
    "dash": Key(read_dash, "The lengths of dash and gap."),
    "clip": Key(read_flag, "Cut what it holds to its outline."),
}
STYLE_KEYS = {
    "style": Key(read_words, "A named style to start from."),
    "font": Key(read_words, "A font family."),
    "size": Key(read_type_size, "Points, or a share of the box's height."),
    "min_size": Key(read_type_size, "The smallest that text may shrink to."),
    "same_size": Key(read_words, "A name. Texts that share it are set at one size across the deck."),
    "bold": Key(read_flag, "Bold throughout."),
    "italic": Key(read_flag, "Italic throughout."),
    "uppercase": Key(read_flag, "Capitals throughout."),
    "underline": Key(read_flag, "Underlined throughout."),
    "strike": Key(read_flag, "Struck through."),
    "color": Key(read_color, "The colour of text or an icon."),
    "align": choice("Where lines sit across the box.", "left", "center", "right", "justify", "end"),
    "direction": choice("The way that paragraphs run. auto follows their letters.", "auto", "ltr", "rtl"),
    "valign": choice("Where text sits in the box's height.", "top", "middle", "bottom"),
    "line_height": Key(number_from(0.5, 10), "The distance between lines, as a multiple of the size."),
    "tracking": Key(number_from(-0.2, 2), "Extra room between letters, as a share of the size."),
    "wrap": Key(read_flag, "false keeps each paragraph on one line. true lets a row run on to more rows."),
    "hyphenate": Key(read_flag, "Let a line break inside a word, by the rules of the game's language."),
    "break_words": Key(read_flag, "Let a line break inside a word of 20 characters or more."),
    "keywords": Key(read_flag, "Whether the game's keywords are styled in it. Titles leave them plain."),
    "halo": Key(read_color, "The colour of a border round letters or an icon."),
    "halo_width": Key(read_span, "The thickness of that border."),
    "arc": Key(read_arc, "Bends text: round the top or bottom of a circle, or through so many degrees."),
    "shadow": Key(read_shadow, "The colour of its shadow, or true."),
    "shadow_offset": Key(read_offset, "How far right and down the shadow falls."),
    "shadow_blur": Key(read_span, "How far the shadow's edge fades. 0 is a hard shadow."),
}
VALUE_KEYS = CONTENT_KEYS | PLACE_KEYS | IMAGE_KEYS | COMPONENT_KEYS | TABLE_KEYS | BOARD_KEYS
VALUE_KEYS |= SHAPE_KEYS | STYLE_KEYS
# In an edition these are given translations, and every other key the originals.
PRINTED_KEYS = frozenset({"text", "table", "heading", "track", "map", "cells", "spaces", "routes"})
LOGIC_KEYS = {
    "id": "A name by which a layout that extends this one can change the element.",
    "like": "The id of an element of the extended layout, of which this is a copy.",
    "if": "An expression: the element is drawn only where it holds.",
    "for": "As in `word in card.keywords`: the element is drawn once for each.",
    "let": "Named values for this element and those inside it.",
}
LAYOUT_KEYS = {
    "format": "The version of the layout format: 1.",
    "extends": "The layout that this one starts from.",
    "drawn_for": "A card size. On any other, lengths and type are scaled to suit.",
    "mirror": "true lets its parts change sides in an edition that runs the other way.",
    "palette": "Named colours.",
    "styles": "Named text styles.",
    "let": "Named values for the whole layout.",
    "elements": "What is drawn, first to last.",
}
