"""Times Sitewarden beside its peers. `make bench`, or `make bench ARGS=ledger` for one part."""
