import shutil

import pytest

from chalkwork.hub_cards.demo import build_app, launch, solution_html
from chalkwork.hub_cards.examples import examples
from chalkwork.hub_cards.export import demo_models, export_space

PROBLEM = "Mia had 24 pens and gave 9 away. How many pens are left?"
SPACE = f"""
import json, runpy, sys
sys.path.insert(0, "space")
app = runpy.run_path("space/app.py")["app"]
calls = {{one.api_name: one.fn for one in app.fns.values()}}
solved = calls["solve"]({PROBLEM!r}, "", "", 0)
print(json.dumps([solved, calls["grade"](sys.argv[1]), calls["fill"]("The square [MASK] of 9 is 3.")]))
"""


def test_a_space_runs_without_chalkwork_and_puts_the_users_model_first(tmp_path, trained_solver, run_script):
    export_space(trained_solver, tmp_path / "space")
    names = sorted(path.name.partition("-")[2] for path in (tmp_path / "space/models").iterdir())
    assert len(names) == 5 and "mwp-zh" in names and "mwp-en" not in names
    assert "sdk: gradio" in (tmp_path / "space/README.md").read_text()
    assert "python-docx" in (tmp_path / "space/requirements.txt").read_text()
    solved, graded, filled = run_script(SPACE, examples("grader", "zh")[0])
    assert "24 - 9 = 15" in solved and "慢一点，也很好" in graded and "root" in filled


def test_a_reason_stays_text():
    assert "<i>" not in solution_html({"reason": "<i>"})


def test_the_three_tabs_in_chromium(tmp_path):
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs Chromium")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    (tmp_path / "essay.txt").write_text(examples("grader", "en")[0] + " <script>alert(1)</script> Thank you all.")
    app = build_app(demo_models([]))
    url = launch(app, prevent_thread_lock=True, quiet=True)[1]
    assert url.startswith("http://127.0.0.1:")
    try:
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=chromium).new_page()
            page.route(lambda address: not address.startswith(url), lambda route: route.abort())
            page.goto(url)
            page.get_by_label("Problem").fill(examples("solver", "zh")[0])
            page.get_by_label("A pupil's attempt").fill("33")
            page.get_by_role("button", name="Solve", exact=True).click()
            expect(page.locator("#solution")).to_contain_text("检查你选的运算")
            expect(page.locator("#solution .tree b")).to_have_text(["− = 15", "24", "9"])

            page.get_by_role("tab", name="Essay").click()
            page.locator("input[type=file]").set_input_files(tmp_path / "essay.txt")
            expect(page.frame_locator("#report iframe").locator("body")).to_contain_text("<script>alert(1)</script>")

            page.get_by_role("tab", name="Fill mask").click()
            page.get_by_role("button", name="The square [MASK] of 9 is 3.").click()
            expect(page.get_by_label("A sentence with")).to_have_value("The square [MASK] of 9 is 3.")
            page.get_by_role("button", name="Fill", exact=True).click()
            expect(page.locator("#words")).to_contain_text("root")
    finally:
        app.close()
