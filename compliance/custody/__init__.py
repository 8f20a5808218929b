"""Who else holds the ledger's checkpoints, what has to be kept, and what has to go."""
