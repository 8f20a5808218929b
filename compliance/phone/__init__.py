"""The installable app in which workers check their tools, with or without signal."""
