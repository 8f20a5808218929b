from detection.checks.limb import LimbCheck

CHECK = LimbCheck("foot", needed=1)
