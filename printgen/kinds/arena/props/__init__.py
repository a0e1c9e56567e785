"""An arena's props: where each goes, and how it is drawn."""
