"""A spreadsheet names pictures, icons, colours or layouts that are not there, so the names are printed.

A sheet that was kept for another tool may have icon names of its own, a `Color` that is a faction, tags
such as `:gold:` or `{{GOLD}}`, or pictures that are not drawn yet. Where three or more such values stand
in a spreadsheet or JSON file, the default layout prints them as words. One or two are taken for slips,
and are errors, as they always are in YAML whose cards have a `name`, and with a layout
that prints no `stats`.

Fails:

    # cards.csv
    name,color
    Scout,Forest folk
    Ranger,Forest folk
    Smith,Hill folk

Passes:

    # cards.csv
    name,faction
    Scout,Forest folk
    Ranger,Forest folk
    Smith,Hill folk
"""
