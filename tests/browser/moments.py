"""Moments pass too quickly to be looked for, so the page notes each one as it plays."""

_NOTE_MOMENTS = """() => {
    window.played = new Set();
    new MutationObserver(() => {
        for (const each of document.querySelectorAll("[data-moment]")) played.add(each.dataset.moment);
    }).observe(document, {childList: true, subtree: true});
}"""


def turns_motion_on(person):
    """Until the page is left."""
    person.page.evaluate(_NOTE_MOMENTS)
    person.page.emulate_media(reduced_motion="no-preference")


def has_seen(person, moment):
    person.page.wait_for_function("(name) => played.has(name)", arg=moment)
