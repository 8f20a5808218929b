"""Runs trained networks: OpenVINO on a CPU, torch on CUDA, with shared pre- and post-processing."""
