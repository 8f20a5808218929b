"""Teaching's jobs, and which model each camera sees with."""
