"""Parts that several screens show, such as a list of results or a yes-or-no question."""
