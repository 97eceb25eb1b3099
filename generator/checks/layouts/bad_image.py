"""An image is damaged, or is an SVG with parts that cannot be printed.

In SVG, live text, filters, masks, patterns and markers would be dropped or changed, so they are
refused. Turn text into paths and flatten effects, or export a PNG.

Fails:

    # cards.yaml
    - {name: Cannon, art: boom.svg}
    # art/boom.svg
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><text y="5">Boom</text></svg>

Passes:

    # art/boom.svg
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="5"/></svg>
"""
