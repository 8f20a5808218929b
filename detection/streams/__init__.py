"""Live cameras, as packets on this machine's clock. No message from here holds an address, which holds a password."""
