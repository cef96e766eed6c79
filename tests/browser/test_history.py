"""Nothing is lost between pages: Back, Forward, a reload, a second tab and Undo."""

from playwright.sync_api import expect

from tests.browser.test_files import confirm, upload
from tests.browser.test_lessons import open_file, open_list, place, press, reader


def go(board, direction):
    getattr(board.page, f"go_{direction}")()
    return board.ready().rest()


def pressed(board):
    return board.root.locator('.tabs [aria-pressed="true"]')


def test_back_and_forward_show_each_page_as_it_was_left(board):
    centers = board.open("/?step=3&K=5").rest().shape("centers")
    boundary = board.visit("Margins").press("Soft margin").rest().shape("svm-boundary")
    assert go(board, "back").shape("centers") == centers
    assert board.scene()["step"] == 3
    expect(board.page.get_by_text("Layers")).to_be_visible()
    assert go(board, "forward").shape("svm-boundary") == boundary
    expect(pressed(board)).to_have_text("Soft margin")
    assert board.page.url.endswith("/margins?tab=soft&K=5")


def test_compare_opens_on_curves_only_if_it_was_left_there_for_another_curve(board):
    board.open("/?tab=curves&data=moons&N=50").rest().visit("Interpolation").visit("Compare").rest()
    expect(pressed(board)).to_have_text("Curves")
    board.visit("Margins").press("Soft margin").rest().visit("Compare").rest()
    expect(pressed(board)).to_have_text("Classes")
    expect(pressed(board.visit("Margins").rest())).to_have_text("Soft margin")


def test_example_and_back_leave_the_shared_picture_alone(board):
    points = board.open("/?data=moons&N=50").rest().shape("points")
    link = board.page.url
    assert board.visit("Margins").press("Example").rest().count("points") != 50
    assert (go(board, "back").shape("points"), board.page.url) == (points, link)


def test_points_that_fit_no_link_outlast_another_link_and_a_reload(board):
    assert board.open("/?data=wave&N=1000").click((0.02, 0.02)).rest().count("points") == 1001
    assert board.open("/centers?data=moons&N=50").rest().count("points") == 50
    assert go(board, "back").count("points") == 1001
    board.page.reload()
    assert board.ready().count("points") == 1001
    assert board.warnings() == []


def test_an_answer_and_its_picture_come_back_together_in_a_new_tab(new_board):
    board = new_board()
    address = "/lessons?lesson=slack&step=3"
    before = board.open(address).rest().scene()
    reader(board).locator(".answers button").first.click()
    scene = board.rest().scene()
    outcomes = reader(board).locator(".outcome").all_inner_texts()  # of the question, and of its task
    assert len(outcomes) == 2
    assert scene != before
    again = type(board)(board.page.context.new_page(), board.url)
    board.page.close()
    assert again.open(address).scene() == scene
    assert reader(again).locator(".outcome").all_inner_texts() == outcomes


OWN = """
title = "Mine"
[[step]]
title = "Only"
link = "/margins?tab=support"
question = "Will it?"
reveal = { N = 12 }
answer = [{ text = "Yes", reason = "So.", right = true }, { text = "No", reason = "Not so." }]
task = "Add a point."
require = [{ measure = "support_vectors", at_least = 1, otherwise = "Not yet." }]
"""


def test_a_teachers_file_keeps_the_answer_and_the_work_through_a_reload_and_a_faulty_file(board):
    open_list(board)
    open_file(board, OWN)
    press(board.ready(), "Yes").press("+1").click(place((1.1, 1.1)))
    scene = board.rest().scene()
    assert len(scene["points"]) == 13
    board.page.reload()
    assert board.ready().scene() == scene
    expect(reader(board).locator(".outcome").first).to_contain_text("Right")

    open_list(board)
    open_file(board, "title = 3")
    expect(reader(board).get_by_role("alert")).to_be_visible()
    reader(board).get_by_role("link", name="Mine").click()
    assert board.ready().scene() == scene


def test_undo_after_an_import_returns_to_the_view_that_was_left(board):
    points = board.open("/margins?tab=soft").rest().shape("points")
    confirm(upload(board, "crash.csv", b"time,accel\n1,0.5\n2,-3\n2.5,-4.5\n3,1.5\n5,0.25\n"))
    assert "/?tab=curves" in board.page.url
    assert board.press("Undo").rest().shape("points") == points
    assert "/margins?tab=soft" in board.page.url
    expect(board.page.get_by_role("link", name="Margins", exact=True)).to_have_attribute(
        "aria-current", "page"
    )


def test_a_chart_keeps_its_size_from_step_to_step(board):
    board.open("/network?tab=learning&step=0").rest()
    board.root.locator("[data-chart] .main-svg").first.evaluate("""svg => {
        window.sizes = new Set();
        const note = () => sizes.add(`${svg.clientWidth} ${svg.clientHeight}`);
        new ResizeObserver(note).observe(svg);
    }""")
    for _ in range(3):
        board.press("Step forward").rest()
    assert board.page.evaluate("sizes.size") == 1


def test_two_boards_on_one_page_keep_their_own_state(board):
    counts = (
        board.open("/?data=blank")
        .click((0.5, 0.5))
        .root.evaluate("""async (first) => {
        const { createBoard } = await import("/board/board.js");
        const { connect } = await import("/board/connection/socket.js");
        const { theme } = await import("/board/drawing/theme.js");
        const { ask } = connect(new URL("/live", location), () => {});
        const settings = { colors: theme.palettes, glossary: {} };
        const host = { ask, base: new URL("/", location), settings };
        const { store } = createBoard(document.body.appendChild(document.createElement("div")), host);
        store.dispatch("want", { message: { ask: "link", view: "centers", query: "N=7" } });
        await new Promise((resolve) => store.watch(({ frame }) => frame.panels.length && resolve()));
        return [first.store.state.scene.points.length, store.state.scene.N, store.state.scene.points ?? null];
    }""")
    )
    assert counts == [1, 7, None]
