"""Pictures in, findings out. Knows no Django and no policy."""

import os
import sys

# OpenVINO and NNCF report their use on import, unless their telemetry package cannot be imported.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
