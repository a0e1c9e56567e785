"""Exports a kit's dungeons as Universal VTT, and names the parts that are not maps."""

from printgen.shops.job import ExportJob, ShopFile, ShopFiles
from printgen.shops.virtual_tables.uvtt import encode_uvtt_files


def prepare(job: ExportJob) -> ShopFiles:
    job.exported |= {each.name for each in job.parts if each.part.maps}
    for each in job.parts if job.exported or not job.whole else ():
        if not each.part.maps:
            hint = "Universal VTT holds maps: parts of kind dungeon"
            job.omit(each.name, "not-a-map", f"{each.name} is left out: it is not a map", each.at("kind"), hint, "")
    return (
        ShopFile(each.name, f"{each.stem}/{name}", data)
        for each in job.parts
        for name, data in encode_uvtt_files(each.stem, each.part.maps)
    )
