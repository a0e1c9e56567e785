title: Universal VTT
description: dungeons with their walls and doors, for Foundry, Fantasy Grounds and other virtual tabletops
source: Arkenforge's description of the format, and the importers that read it.
format: uvtt
