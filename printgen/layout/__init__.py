"""The layout engine: measures blocks and places them in rows, columns, tables and pages."""
