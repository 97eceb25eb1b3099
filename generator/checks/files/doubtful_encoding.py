"""The letters of a file seem garbled.

A file that is not UTF-8 or UTF-16 is read as Windows-1252, which is right for western European
languages. If the result looks like another alphabet misread, save the file as UTF-8.

Fails:

    # cards.csv (in cp1251)
    name
    Пушка

Passes:

    # cards.csv
    name
    Пушка
"""
