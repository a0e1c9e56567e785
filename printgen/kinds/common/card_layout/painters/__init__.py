"""A painter for each type of element. It measures the element and draws it for any card."""
