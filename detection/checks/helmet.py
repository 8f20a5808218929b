from detection.checks.worn import WornCheck

CHECK = WornCheck(part="head", smallest_px=9)
