"""Asking for notices and being shown one. The browser's own push service is stood in for."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.people import SMALL_PHONE
from tests.server.clients import Client
from tests.server.notices.push_service import PushService
from tests.serving import Served, eventually

SWITCH = "Notify me on this device"

#: Gives what the worker would open for a tap on its notice.
TAP = """async () => {
    const [notification] = await registration.getNotifications();
    return new Promise((opened) => {
        clients.openWindow = opened;
        dispatchEvent(Object.assign(new Event("notificationclick"), {notification, waitUntil() {}}));
    });
}"""


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    with Served(tmp_path_factory.mktemp("club") / "clew.db", prepare=service.trusted) as served:
        yield served


@pytest.fixture(scope="module")
def whole_chromium(launch):
    """The headless shell shows no notifications."""
    with launch(whole=True) as browser:
        yield browser


def test_a_table_offers_notices_and_a_tap_on_one_opens_it(person, server, service, whole_chromium):
    jo = Client(server.url)
    kit = person(
        "Kit", whole_chromium, device=SMALL_PHONE, permissions=["notifications"], service_workers="allow"
    )
    inbox = service.inbox()
    subscription = json.dumps(inbox.subscription)
    kit.context.add_init_script(
        f"PushManager.prototype.subscribe = async () => ({{toJSON: () => ({subscription})}})"
    )
    code = jo.hosts("enigma")
    kit.sits_at(code)
    jo.starts(clock=86_400)
    kit.sees("Get a notification when it is your turn?")
    assert_fits(kit)
    assert_accessible(kit)
    kit.press("Tell me")
    kit.sees("You can close this page")

    kit.page.goto(f"{kit.url}me")
    expect(kit.page.get_by_label(SWITCH)).to_be_checked()
    assert_accessible(kit)
    jo.ask("resign", seat=jo.view["seats"][0]["id"])
    jo.socket.close()
    inbox.titles(1)
    devtools = kit.context.new_cdp_session(kit.page)
    devtools.send("ServiceWorker.enable")
    message = {"origin": kit.url, "registrationId": "0", "data": json.dumps(inbox.notices[0])}
    devtools.send("ServiceWorker.deliverPushMessage", message)
    [worker] = kit.context.service_workers
    shown = "registration.getNotifications().then((all) => all.map(({title, body}) => [title, body]))"
    assert eventually(lambda: worker.evaluate(shown)) == [["You won", "Enigma with Jo"]]
    assert worker.evaluate(TAP) == kit.url + code

    kit.page.get_by_label(SWITCH).press("Space")
    eventually(lambda: not kit.page.request.get(f"{kit.url}api/notices").json()["on"])


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("delete window.PushManager; navigator.standalone = false", "Add to Home Screen"),
        (
            "delete window.PushManager; Object.defineProperty(window, 'isSecureContext', {value: false})",
            "https://",
        ),
        (
            "Object.defineProperty(Notification, 'permission', {value: 'denied'})",
            "Allow them in its settings",
        ),
        (
            "const ask = fetch; fetch = async (to) => to == 'api/notices' ? Response.json({}) : ask(to)",
            "“push” extra",
        ),
    ],
    ids=["iPhone", "plain HTTP", "blocked", "no extra"],
)
def test_a_device_that_can_have_no_notices_is_told_why(person, script, reason):
    jo = person("Jo", device=SMALL_PHONE)
    jo.context.add_init_script(script)
    jo.page.goto(f"{jo.url}me")
    jo.sees(reason)
    expect(jo.page.get_by_label(SWITCH)).to_have_count(0)
