"""One file for each family of formats. A reader gives None for input that is not its own."""
