"""What a person does on a page."""

from playwright.sync_api import expect


def settle(page):
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    page.wait_for_timeout(400)
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")


def part(page, key):
    return page.locator(f".st-key-{key}")


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def rows(page):
    """The questions in the table of debates, each of which opens its debate."""
    return page.locator(".rt-table tbody a")


def type_into(page, label, text):
    field = page.get_by_role("textbox", name=label, exact=True)
    field.fill(text)
    field.blur()
    settle(page)


def choose(page, label, option):
    field = page.get_by_role("combobox", name=label)
    field.click()
    field.fill(option)
    page.get_by_role("option", name=option).first.click()
    settle(page)


def click_node(page, node):
    """A real click, at the place where the graph draws the node."""
    plot = part(page, "graph").locator(".js-plotly-plot")
    expect(plot.locator(".point").first).to_be_visible()
    settle(page)
    x, y = plot.evaluate(
        """(plot, node) => {
            const mark = [...plot.querySelectorAll('.point')].find(point => point.__data__.data === node);
            mark.scrollIntoView({block: 'center'});
            const box = mark.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }""",
        node,
    )
    page.mouse.move(x, y, steps=3)
    expect(plot.locator(".hovertext")).to_be_visible()
    page.mouse.click(x, y)


def ask_for_a_new_mix(page):
    press(page, "Custom", "radio")
    settle(page)
    choose(page, "Who has the title", "Safe")
