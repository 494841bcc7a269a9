"""Opens reports and exported pages in Chromium, and uses them. $FILLSCOPE is the program."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

from browser import Browser

HOMEWORK = pathlib.Path(__file__).resolve().parents[2] / "examples/homework"
MARKUP = "</script></title><!--<img src=x onerror=alert(1)>&amp;"
NAME = "<img src=x onerror=alert(1)>&amp;'\"#?.py"


class Pages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = pathlib.Path(scratch.name)
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def fillscope(self, *words):
        return subprocess.run([os.environ["FILLSCOPE"], *map(str, words)], cwd=self.folder, text=True,
                              capture_output=True).stdout

    def report_on(self, *words):
        self.fillscope("judge", *words, "--report", "report", "--json", "--timeout", "10")
        return self.folder / "report"

    def tearDown(self):
        browser = self.browser
        self.assertEqual(browser.events_named("Runtime.exceptionThrown", "Log.entryAdded"), [])
        asked = {event["request"]["url"] for event in browser.events_named("Network.requestWillBeSent")}
        self.assertLessEqual(len({url for url in asked if not url.startswith("data:")}), 1)

    def test_the_index_leads_to_a_page_with_folded_hints_and_the_run(self):
        browser = self.browser
        report = self.report_on(HOMEWORK / "negative_index.py", "--mend",
                                HOMEWORK / "right_queue.py")
        browser.open(report / "index.html")
        self.assertIn("1 passed, 1 failed.", browser.text("body"))
        browser.events = []
        browser.click("a")
        browser.wait_for_page()
        self.assertIn("It gives 1, and the answer is 2.", browser.text("body"))
        self.assertEqual(browser.text(".board table").split(), ["1", "0", "1"])
        for number, hint in (2, "negative index"), (3, "Look at line 2."), (4, "if r < 0 or c < 0 or"):
            self.assertNotIn(hint, browser.text("body"))
            browser.click(f"details:nth-of-type({number}) summary")
            self.assertIn(hint, browser.text("body"))
        browser.click("[data-step]")
        self.assertIn("sink(grid, r=0, c=-1)", browser.text("#stack .frame"))
        self.assertIn("grid[r][c] = 0", browser.text("#code .current"))

    def test_each_step_is_as_show_gives_it_in_both_directions(self):
        browser = self.browser
        self.fillscope("record", HOMEWORK / "diagonals.py", "-o", "a.fill", "--timeout", "600")
        self.fillscope("export", "a.fill", "-o", "a.html")
        browser.open(self.folder / "a.html")
        boards = []
        for step in range(140):
            boards.append(browser.value("board.innerHTML"))
            if step % 10 == 9:
                shown = json.loads(self.fillscope("show", "a.fill", "--step", step, "--json"))
                self.assertEqual(browser.text("#sentence"), shown["sentence"])
                self.assertEqual(browser.text(".current .number"), str(shown["frames"][-1]["line"]))
                self.assertEqual(browser.value("stack.children.length"), len(shown["frames"]))
            browser.press("ArrowRight")
        self.assertGreater(len(set(boards)), 10)
        for board in reversed(boards):
            browser.click("#back")
            self.assertEqual(browser.value("board.innerHTML"), board)
        self.assertEqual(browser.text("#output"), "")
        browser.press("End")
        self.assertEqual(browser.text("#output"), "2\n")
        browser.click("#play")
        browser.wait_until("output.innerText === '' && slider.value >= 2")

        self.fillscope("export", "a.fill", "-o", "late.html", "--from", "139")
        browser.open(self.folder / "late.html")
        self.assertEqual(browser.value("board.innerHTML"), boards[139])

    def test_names_code_and_output_stay_text(self):
        browser = self.browser
        code = f"def count_islands(grid):\n    grid[0][0] = word = {MARKUP!r}\n    print(word)\n"
        (self.folder / NAME).write_text(code + "    return word\n")
        report = self.report_on(NAME)
        browser.open(report / "index.html")
        self.assertEqual(browser.text("a"), NAME)
        browser.open(report / browser.value("document.links[0].getAttribute('href')"), width=400)
        browser.press("End")
        self.assertEqual(browser.value("document.title"), NAME)
        for place in ".got", "#code", "#output":
            self.assertIn(MARKUP, browser.text(place))
        self.assertEqual(browser.value("document.images.length"), 0)
        self.assertLessEqual(browser.value("document.documentElement.scrollWidth"), 400)

    def test_any_trace_has_a_page_and_a_long_one_says_what_it_leaves_out(self):
        (self.folder / "fib.py").write_text("def f(n):\n    return n if n < 2 else f(n-1) + f(n-2)\nf(5)\n")
        self.fillscope("record", "fib.py", "-o", "fib.fill", "--timeout", "600")
        (self.folder / "mines.txt").write_text(self.fillscope("new", "mines", "--safe", "0,0", "--seed", "1"))
        self.fillscope("run", "mines.txt", "-o", "mines.fill")
        (self.folder / "open.txt").write_text(("G" * 300 + "\n") * 300)
        self.fillscope("run", "open.txt", "-o", "open.fill")
        for name in "fib", "mines", "open":
            self.fillscope("export", f"{name}.fill", "-o", "a.html", "--frames", "40")
            self.browser.open(self.folder / "a.html")
            self.browser.press("End")
            end = json.loads(self.fillscope("show", f"{name}.fill", "--json"))
            self.assertEqual(self.browser.text("#sentence"), end["sentence"])
            self.assertEqual("only about one step in" in self.browser.text("body"), end["steps"] >= 40)
            self.assertGreater(self.browser.value("board.children.length"), 2)


if __name__ == "__main__":
    unittest.main()
