from detection.checks.worn import WornCheck

# A bare head is a person, even where a crowd or a wall hides the body.
CHECK = WornCheck(part="head", smallest_px=9, stands_alone=True)
