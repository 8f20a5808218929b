from detection.checks.limb import LimbCheck

CHECK = LimbCheck("hand", needed=2)  # people take one glove off
