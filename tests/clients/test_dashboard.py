"""The dashboard and the report in Chromium. Any script error or breach of the content policy fails a test."""

import re
from urllib.parse import quote

import pytest
import yaml
from harness import ARMLET, client, run
from playwright.sync_api import expect, sync_playwright

# Without these, Chromium calls Google's hosts at every start.
OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
GROUP = "{sub}/resourceGroups/demo?api-version=2021-04-01"
PROVIDERS = "{sub}/resourceGroups/demo/providers"
MARKUP = "\"'><img src=x onerror=planted=1>"

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=client("chromium") / "bin/chromium", args=OFFLINE)


@pytest.fixture
def page(browser):
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    page = context.new_page()
    faults = []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    page.on("request", lambda sent: re.match(r"http://127\.|file:|blob:", sent.url) or faults.append(sent.url))
    yield page
    context.close()
    assert faults == []


def put_group(armlet, **more):
    return armlet.request("PUT", GROUP, {"location": "westeurope", **more})[0]


def put_cluster(armlet, pool="system"):
    path = f"{PROVIDERS}/Microsoft.ContainerService/managedClusters/main?api-version=2025-05-01"
    pools = [{"name": pool, "mode": "System", "count": 3, "vmSize": "Standard_D4s_v3"}]
    body = {"location": "westeurope", "identity": {"type": "SystemAssigned"}}
    armlet.request("PUT", path, body | {"properties": {"dnsPrefix": "demo", "agentPoolProfiles": pools}})
    return path


def deploy(armlet, *resources):
    path = f"{PROVIDERS}/Microsoft.Resources/deployments/main?api-version=2024-03-01"
    schema = "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#"
    template = {"$schema": schema, "contentVersion": "1.0.0.0", "resources": resources}
    armlet.request("PUT", path, {"properties": {"mode": "Incremental", "template": template}})
    armlet.request("GET", path)


def route_table(name, **more):
    kind = {"type": "Microsoft.Network/routeTables", "apiVersion": "2024-05-01"}
    return {**kind, "name": name, "location": "westeurope", **more}


def test_the_timeline_fills_live_and_keeps_what_is_open(armlet, page):
    page.goto(f"{armlet.url}/_armlet")
    expect(page.locator("main")).to_contain_text(f"armlet env --url {armlet.url}")
    put_group(armlet)
    put_cluster(armlet, pool="Bad-Name")
    page.locator(".row", has_text="Azure's rule pool-name").click()
    expect(page.locator(".why")).to_contain_text("InvalidParameter")
    page.get_by_text("Request headers").click()

    armlet.get(put_cluster(armlet))
    expect(page.locator(".row").first).to_contain_text("create · 1 poll")
    expect(page.locator(".row").first.locator(".bar .span")).to_have_count(1)
    expect(page.locator(".headers").first).to_be_visible()
    expect(page.get_by_text("Request headers")).to_be_focused()

    page.get_by_role("button", name="Copy as curl").click()
    expect(page.get_by_role("status")).to_have_text("Copied")
    assert re.match(r"curl .* PUT .*Bad-Name", page.evaluate("navigator.clipboard.readText()"), re.S)


def test_filters_live_in_the_address_and_the_keyboard_reaches_everything(armlet, page):
    put_group(armlet)
    put_cluster(armlet, pool="Bad-Name")
    put_cluster(armlet)
    page.goto(f"{armlet.url}/_armlet/")
    page.keyboard.press("/")
    page.keyboard.type("managedclusters")
    expect(page.locator(".row")).to_have_count(2)
    for key in ["Escape", "j", "j", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator(".why")).to_contain_text("pool-name")
    expect(page).to_have_url(f"{armlet.url}/_armlet/?q=managedclusters&request=2")

    page.reload()
    expect(page.locator(".row[aria-current]")).to_contain_text("pool-name")
    page.keyboard.press("Escape")
    expect(page.locator(".panel")).to_have_count(0)
    page.get_by_role("radio", name="Problems").click()
    expect(page.locator(".row")).to_have_count(1)
    page.go_back()
    expect(page.get_by_role("radio", name="All")).to_be_checked()
    expect(page.locator(".row")).to_have_count(2)
    page.keyboard.press("4")
    expect(page).to_have_title("Scenario · armlet")


def test_resources_show_a_clusters_pools_and_follow_its_changes(armlet, page):
    put_group(armlet)
    cluster = put_cluster(armlet)
    armlet.get(cluster)
    page.goto(f"{armlet.url}/_armlet/ui/resources")
    page.locator(".branch", has_text="managedClusters").click()
    expect(page.locator(".cluster tbody tr")).to_contain_text(re.compile(r"D4s_v3\s*3\s*1\.\d+"))
    expect(page.locator(".code")).to_contain_text('"dnsPrefix": "demo"')
    armlet.request("PATCH", cluster, {"tags": {"stage": "two"}})
    expect(page.locator(".history li").first).to_contain_text(re.compile(r"PATCH main.*two", re.S))


def test_a_failed_deployment_marks_its_resource_and_shows_the_line(armlet, page):
    put_group(armlet)
    mistake = "[div(1, length(reference('first').routes))]"
    faulty = route_table("second", dependsOn=["first"], properties={"disableBgpRoutePropagation": mistake})
    deploy(armlet, route_table("first"), faulty, route_table("third", dependsOn=["second"]))
    page.goto(f"{armlet.url}/_armlet/ui/deployments")
    colours = page.locator(".node rect").evaluate_all("all => all.map(one => getComputedStyle(one).stroke)")
    assert len(set(colours)) == 3
    expect(page.locator("mark")).to_contain_text(mistake)
    page.locator(".node.bad").click()
    expect(page.locator(".steps td.wrap")).to_have_text([re.compile("second.*divide by zero")])


def test_a_fault_that_is_added_in_the_page_meets_the_next_request(armlet, page):
    page.goto(f"{armlet.url}/_armlet/ui/scenario")
    page.locator("[name=method]").select_option("PUT")
    page.get_by_role("button", name="Add the fault").click()
    expect(page.locator("#rules tbody tr")).to_contain_text("0 of 1")
    assert [put_group(armlet), put_group(armlet)] == [429, 201]
    expect(page.locator("#rules tbody tr")).to_contain_text("1 of 1")
    expect(page.locator("[name=method]")).to_have_value("PUT")
    page.locator("#rules").get_by_role("link").click()
    expect(page.locator(".row")).to_contain_text(["Scenario rule added rule 1"])


def test_every_fault_on_offer_is_accepted(armlet, page):
    page.goto(f"{armlet.url}/_armlet/ui/scenario")
    count = page.evaluate("""async () => {
        const form = document.querySelector("[data-action=fault]");
        for (const { value } of form.fault.options) await ACTIONS.fault(form.action, { fault: value });
        return form.fault.options.length;
    }""")
    assert count == len(armlet.get("/_armlet/worlds/default/rules")["value"]) > 50


def test_the_buttons_move_the_clock_download_the_traffic_and_reset_the_world(serve, page):
    armlet = serve("--timing", "manual")
    put_group(armlet)
    cluster = put_cluster(armlet)
    page.goto(f"{armlet.url}/_armlet/ui/scenario")
    for span, said in [("soon", "is no length of time"), ("1h", "Clock moved by 1h")]:
        page.get_by_label("How far").fill(span)
        page.get_by_role("button", name="Move the clock").click()
        expect(page.get_by_role("status")).to_contain_text(said)
    assert armlet.get(cluster)["properties"]["provisioningState"] == "Succeeded"

    with page.expect_download() as download:
        page.get_by_role("button", name="Download the traffic").click()
    assert yaml.safe_load(download.value.path().read_text())["steps"][0]["body"] == {"location": "westeurope"}

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Reset the world").click()
    expect(page.get_by_role("status")).to_have_text("World reset")
    assert armlet.request("GET", GROUP)[0] == 404


def test_the_switch_offers_new_worlds_and_links_stay_in_the_chosen_one(armlet, page):
    put_group(armlet)
    page.goto(f"{armlet.url}/_armlet/")
    armlet.request("POST", "/_armlet/worlds", {"name": "other"})
    page.get_by_label("World").select_option("other")
    expect(page.locator("main")).to_contain_text("--world other")
    page.get_by_role("link", name="Resources").click()
    expect(page).to_have_url(f"{armlet.url}/_armlet/ui/resources?world=other")
    expect(page.locator("main")).to_contain_text("No resources")


def test_markup_in_a_tag_a_name_and_a_path_stays_text(armlet, page, tmp_path):
    def shows_it_as_text(selector):
        expect(page.locator(selector, has_text=MARKUP).first).to_be_visible()
        assert page.evaluate("[document.images.length, window.planted]") == [0, None]

    # Once through a live update and then through links, since both patch the page.
    page.goto(f"{armlet.url}/_armlet/")
    assert put_group(armlet, tags={"note": MARKUP}) == 201
    armlet.request("GET", f"/{quote(MARKUP)}/x")
    shows_it_as_text(".row")
    named = f"{PROVIDERS}/Microsoft.Web/sites/{quote(MARKUP)}?api-version=2023-12-01"
    assert armlet.request("PUT", named, {"location": "westeurope"})[0] < 300
    page.get_by_role("link", name="Resources", exact=True).click()
    page.locator(".branch.group").click()
    shows_it_as_text(".tags")
    page.locator(".branch", has_text=MARKUP).click()
    shows_it_as_text(".detail h2")

    page.get_by_role("link", name="Scenario").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download a report").click()
    download.value.save_as(tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri() + "#1-1")
    shows_it_as_text(".panel:target .code")


def test_the_theme_follows_the_system_until_it_is_switched(armlet, page):
    def is_dark():
        return int(re.findall(r"\d+", page.evaluate("getComputedStyle(document.body).backgroundColor"))[0]) < 128

    page.emulate_media(color_scheme="dark")
    page.goto(f"{armlet.url}/_armlet/")
    assert is_dark()
    page.keyboard.press("t")
    page.reload()
    assert not is_dark()


def test_a_shared_link_survives_signing_in(serve, page, bare):
    bare["ARMLET_TOKEN"] = "open-sesame"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("harness.bare_environment", lambda _: bare)
        guarded = serve()
    put_group(guarded)
    page.goto(f"{guarded.url}/_armlet/?request=1")
    for token, selector, said in [("wrong", "#toast", "Not signed in"), ("open-sesame", ".panel", "westeurope")]:
        page.get_by_label("Token").fill(token)
        page.get_by_role("button", name="Sign in").click()
        expect(page.locator(selector)).to_contain_text(said)
    assert page.evaluate("document.cookie") == ""


def test_a_report_works_from_a_file_with_the_server_gone(page, bare, tmp_path):
    run(ARMLET, "replay", "throttled-read", "--report", tmp_path / "report.html", env=bare)
    page.goto((tmp_path / "report.html").as_uri())
    expect(page).to_have_title("Passed · armlet replay")
    page.get_by_role("radio", name="Problems").click()
    expect(page.locator(".row:visible")).to_have_count(1)
    expect(page.locator(".panel:visible")).to_have_count(0)
    page.locator(".row:visible").click()
    expect(page.locator(".panel:visible")).to_contain_text("SubscriptionRequestsThrottled")
    page.keyboard.press("Escape")
    expect(page.locator(".panel:visible")).to_have_count(0)
