from detection.errors import BadInput, gettext_noop

NO_ANSWER = gettext_noop("the camera does not answer at that address")
WRONG_PASSWORD = gettext_noop("the camera refused the user name or password")
NO_SUCH_PATH = gettext_noop("the camera has no stream at that path")
REDIRECTED = gettext_noop("the camera sends us to another address; give that one instead")
NO_PICTURE = gettext_noop("what that address sends is neither video nor a JPEG picture")
UNTRUSTED = gettext_noop("the camera's certificate is not trusted")
TOO_LARGE = gettext_noop("the camera's picture is over the limit of 32 MiB")
BROKE_OFF = gettext_noop("the camera stopped sending")
NO_KEYFRAME = gettext_noop("the camera sent no keyframe for 20 s; set it to send one every 1 or 2 s")
UNDECODABLE = gettext_noop("none of its frames can be decoded")
REFUSED = gettext_noop("the camera answered with an error")


def fault_for(status: int) -> BadInput:
    causes = {401: WRONG_PASSWORD, 403: WRONG_PASSWORD, 404: NO_SUCH_PATH}
    return BadInput(REDIRECTED if 300 <= status < 400 else causes.get(status, REFUSED))
