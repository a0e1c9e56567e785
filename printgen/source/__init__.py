"""Files to validated values that know their file and line."""
