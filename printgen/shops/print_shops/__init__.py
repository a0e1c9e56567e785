"""Fits parts to a print shop's products, checks them, and encodes the files to upload."""
