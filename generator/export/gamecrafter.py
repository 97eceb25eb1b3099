"""The Game Crafter: an eighth of an inch of bleed, at 300 dpi."""

from generator.export.job import ExportJob, Files
from generator.export.shop import Shop, shop_files

_SHOP = Shop("The Game Crafter", 37.5, ("poker", "bridge", "mini", "tarot", "square", "jumbo"))


def files(job: ExportJob) -> Files:
    return shop_files(_SHOP, job)
