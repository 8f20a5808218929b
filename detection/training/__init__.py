"""Trains and exports models. The only part of detection that needs torch on a CPU."""

import os

from platformdirs import user_cache_dir

import detection.pictures  # noqa: F401  (has to come before ultralytics)

# Read by ultralytics on import; without them it phones home, installs packages and prints to standard output.
os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="false", ULTRALYTICS_SAFE_LOAD="1", YOLO_VERBOSE="false")
os.environ["YOLO_CONFIG_DIR"] = user_cache_dir("sitewarden", ensure_exists=True)
