"""One module for each group of routes, which defines `blueprint`."""
