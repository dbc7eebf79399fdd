"""Following a table by patches, as the protocol's page says to."""

STORY_LENGTH = 16


def overlaid(old, patch):
    if not isinstance(patch, dict) or not isinstance(old, dict | list):
        return patch
    if isinstance(old, list):
        kept = [overlaid(item, patch[str(at)]) if str(at) in patch else item for at, item in enumerate(old)]
        return kept + [item for at, item in patch.items() if int(at) >= len(old)]
    return old | {key: overlaid(old.get(key), value) for key, value in patch.items()}


def following(view, message):
    """The view that a screen has after any message."""
    if message["type"] != "patch":
        return message if message["type"] == "view" else view
    patched = overlaid(view, {key: value for key, value in message.items() if key not in ("type", "story")})
    if "story" not in message:
        return patched
    story = [*view["play"]["story"], *message["story"]][-STORY_LENGTH:]
    return patched | {"play": patched["play"] | {"story": story}}
