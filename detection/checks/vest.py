from detection.checks.worn import WornCheck

CHECK = WornCheck(part="torso", smallest_px=16)
