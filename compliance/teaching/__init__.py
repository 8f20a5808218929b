"""Teaching a check one camera's scene, and the trial that it has to pass there."""
