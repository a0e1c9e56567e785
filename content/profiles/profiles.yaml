# The names that a shop's `icc` may use. `condition` is the printing condition that the PDF declares.
fogra39: {file: ISOcoated_v2_300_bas.icc, condition: FOGRA39}
swop: {file: swop-240.icc, condition: CGATS TR 003}
