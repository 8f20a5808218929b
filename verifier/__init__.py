"""Checks an exported bundle. It needs Python, cryptography and rfc8785, and nothing else of Sitewarden."""
