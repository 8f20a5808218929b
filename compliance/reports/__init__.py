"""Reports, the bundles that prove them, and insight for managers."""
