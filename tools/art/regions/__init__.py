"""A package for each region: it writes a kit in assets/regions, and a sample map."""
