"""What tools/setup.sh installs, fetches and says, on made-up machines with a stand-in for apt."""

import hashlib
import io
import os
import re
import shutil
import subprocess
import tarfile
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parent.parent
REAL = "awk bash cat cp cut dirname echo env getconf grep gzip mkdir mv rm sed sort tar tr true xargs".split()
STAND_INS = "apt-cache apt-get cmake curl dpkg dpkg-query id shasum sudo uname".split()


def rows_of(path):
    return [line.split() for line in path.read_text().splitlines() if line and not line.startswith("#")]


ROWS = rows_of(CHECKOUT / "tools/packages.txt")
SOURCES = [row[0] for row in rows_of(CHECKOUT / "third_party/sources.txt")]
EVERY_PACKAGE = {re.sub(">=.*", "", choice): "99" for row in ROWS for choice in row[1].split("|")}


class Setup(unittest.TestCase):
    def setUp(self):
        self.machine = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.machine)
        self.checkout = self.machine / "check out"
        shutil.copytree(CHECKOUT / "tools", self.checkout / "tools")
        self.commands = self.machine / "bin"
        self.commands.mkdir()
        for name in REAL:
            (self.commands / name).symlink_to(shutil.which(name))
        for name in STAND_INS:
            (self.commands / name).symlink_to(HERE / "stand-in")
        for name in "installed", "lists":
            (self.machine / name).touch()
        self.make_mirror()
        self.apt_has({})

    def make_mirror(self):
        self.pool = self.machine / "mirror/pool/universe"
        self.pool.mkdir(parents=True)
        pins = ""
        for name in SOURCES:
            path = self.pool / f"{name}.tar.gz"
            with tarfile.open(path, "w:gz") as archive:
                archive.addfile(tarfile.TarInfo(f"{name}-1.0/LICENSE"), io.BytesIO())
            pins += f"{name} {hashlib.sha256(path.read_bytes()).hexdigest()} {path.name}\n"
        (self.checkout / "third_party").mkdir()
        (self.checkout / "third_party/sources.txt").write_text(pins)

    def apt_has(self, changes):
        """Every package, but for these. One whose version is None is not there."""
        lines = [f"{name}={version}\n" for name, version in {**EVERY_PACKAGE, **changes}.items() if version]
        (self.machine / "archive").write_text("".join(lines))

    def remove_apt(self):
        for name in "apt-get", "apt-cache", "dpkg-query":
            (self.commands / name).unlink()

    def need(self, jobs, status=0, **variables):
        """Returns what was said."""
        (self.machine / "log").write_text("")
        variables.update(PATH=str(self.commands), REAL_PATH=os.environ["PATH"], MACHINE=str(self.machine))
        done = subprocess.run(
            ["bash", "-euo", "pipefail", "-c", f"source tools/setup.sh; need {jobs}"],
            cwd=self.checkout, env=variables, capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stdout), (status, ""), done.stderr)
        return done.stderr

    def log(self):
        return (self.machine / "log").read_text().split()

    def installed(self):
        return {line.split("=")[0] for line in (self.machine / "installed").read_text().split()}

    def fetched(self):
        return {folder.name for folder in self.checkout.glob("build-sources/*")}

    def test_each_row_is_whole_and_names_only_pinned_sources(self):
        for row in ROWS:
            self.assertGreater(len(row), 4, row)
            self.assertLessEqual(set(row[2].split(",")), {"stop", "go", *SOURCES}, row)

    def test_a_machine_that_has_everything_is_left_alone(self):
        self.need("program")
        self.assertLessEqual({"g++", "libspng-dev", "python3-glad"}, self.installed())
        self.assertEqual(self.fetched(), set())
        self.assertEqual((self.need("program"), self.log()), ("", []))

    def test_the_first_choice_that_apt_has_is_taken(self):
        self.apt_has({"clang-tidy-22": None})
        self.need("program lint")
        self.assertLessEqual({"clang-tidy", "pkgconf"}, self.installed())
        self.assertNotIn("pkg-config", self.installed())

    def test_a_library_that_is_absent_hidden_or_too_old_comes_from_its_source_once(self):
        self.apt_has({"libtomlplusplus-dev": None, "libspng-dev": "(none)", "python3-glad": "0.1.30"})
        (self.machine / "installed").write_text("python3-glad=0.1.30\n")
        self.assertIn("python3-glad (2 or later), so its source is used", self.need("program"))
        self.assertEqual(self.log().count("update"), 1)
        self.assertEqual(self.fetched(), {"toml", "spng", "zlib", "glad"})
        self.assertTrue((self.checkout / "build-sources/glad/LICENSE").exists())
        self.assertLessEqual({"libfmt-dev", "python3-jinja2", "xz-utils"}, self.installed())
        self.assertEqual((self.need("program"), self.log()), ("", []))

    def test_a_package_that_will_not_install_does_not_stop_the_rest(self):
        self.need("program", BROKEN="libcgif-dev")
        self.assertIn("libimgui-dev", self.installed())
        self.assertEqual(self.fetched(), {"cgif"})
        self.assertEqual((self.need("program", BROKEN="libcgif-dev"), self.log()), ("", []))

    def test_what_the_job_can_do_without_is_named_and_not_asked_for_again(self):
        self.apt_has({"chromium": None})
        self.need("tests")
        self.assertIn("xvfb", self.installed())
        self.assertRegex(self.need("tests"), "going on without chromium.* the HTML pages")
        self.assertEqual(self.log(), [])

    def test_what_the_job_cannot_do_without_stops_it_after_the_rest_are_installed(self):
        self.apt_has({"libuv1-dev": None, "libglfw3-dev": "3.2"})
        said = self.need("program", status=2)
        self.assertRegex(said, "cannot go on without libuv1-dev.* starting programs")
        self.assertIn("cannot go on without libglfw3-dev (3.3 or later)", said)
        self.assertIn("libimgui-dev", self.installed())

    def test_an_archive_with_the_wrong_hash_is_not_unpacked(self):
        self.apt_has({"libfmt-dev": None, "libtomlplusplus-dev": None})
        shutil.copy(self.pool / "toml.tar.gz", self.pool / "fmt.tar.gz")
        self.assertIn("could not fetch fmt.tar.gz", self.need("program", status=2))
        self.assertEqual(self.fetched(), {"toml"})

    def test_without_sudo_the_command_is_given(self):
        (self.commands / "sudo").unlink()
        shutil.copy(self.machine / "archive", self.machine / "lists")
        self.assertIn("apt-get install xvfb xauth libbenchmark-dev", self.need("bench", status=2))

    def test_macos_is_told_its_packages_and_given_the_sources_that_homebrew_lacks(self):
        self.remove_apt()
        said = self.need("program", SYSTEM="Darwin")
        self.assertRegex(said, "brew install cmake .* glfw")
        for part in "npm install --global acorn", "pip install jinja2", "Homebrew lacks stb imgui glad":
            self.assertIn(part, said)

        mirror = f"file://{self.machine}/mirror"
        shutil.copy(self.pool / "toml.tar.gz", self.pool / "stb.tar.gz")
        self.need("program", status=2, SYSTEM="Darwin", FILLSCOPE_DEBIAN_MIRROR=mirror)
        self.assertEqual(self.fetched(), {"imgui", "glad"})

    def test_other_systems_are_given_the_list(self):
        self.remove_apt()
        self.assertRegex(self.need("program", SYSTEM="Linux"), r"these packages: g\+\+ cmake .* python3-glad")


if __name__ == "__main__":
    unittest.main()
