"""MakePlayingCards: 36 pixels of bleed, at 300 dpi. Its jumbo card is half an inch shorter than ours."""

from generator.export.job import ExportJob, Files
from generator.export.shop import Shop, shop_files

_SHOP = Shop("MakePlayingCards", 36, ("poker", "bridge", "mini", "tarot", "square"))


def files(job: ExportJob) -> Files:
    return shop_files(_SHOP, job)
