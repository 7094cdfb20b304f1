"""One file an export format. `registry.FORMATS` lists them."""
