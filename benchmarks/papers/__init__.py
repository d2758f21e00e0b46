"""The tables of both papers beside ours. `make reproduce` writes them to docs/papers.md."""
