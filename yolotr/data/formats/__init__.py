"""A reader for each format of data set. `registry` lists them."""
