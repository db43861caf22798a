"""One file a page. A page only lays out its parts."""
