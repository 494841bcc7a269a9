#include "desktop.hpp"

#include <cmath>
#include <csignal>
#include <thread>

#include "fillscope/base/text.hpp"

namespace fillscope::test {

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(90);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(40));
    }
    return true;
}

Desktop::Desktop(const std::vector<std::string>& server_options) {
    const ScratchFile number;
    std::vector<std::string> arguments{"Xvfb", "-displayfd", "1", "-noreset",   "-nolisten",
                                       "tcp",  "-screen",    "0", "1280x800x24"};
    arguments.insert(arguments.end(), server_options.begin(), server_options.end());
    server_ = std::make_unique<Process>(Launch{.arguments = arguments, .output = number.descriptor()});
    REQUIRE(eventually([&] { return contains(number.contents(), "\n"); }));
    display_ = "DISPLAY=:" + std::string(trimmed(number.contents()));
}

std::vector<std::string> Desktop::command(const std::vector<std::string>& arguments) const {
    const std::string folder = scratch.folder().string();
    std::vector<std::string> words{"env", "-C", folder, "-u", "WAYLAND_DISPLAY", display_,
                                   "XDG_CONFIG_HOME=" + folder, "PATH=" + folder,
                                   "TMPDIR=" + temporary.folder().string(),
                                   // The software driver keeps memory to the end, which is not ours to free.
                                   "ASAN_OPTIONS=detect_leaks=0", FILLSCOPE_PROGRAM_PATH};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return words;
}

void Desktop::start(const std::vector<std::string>& arguments) {
    program_ =
        std::make_unique<Process>(Launch{.arguments = command(arguments), .errors = errors_.descriptor()});
    REQUIRE(eventually([&] {
        return !(window_ = trimmed(drive({"search", "--onlyvisible", "--name", " - fillscope"}))).empty();
    }));
    drive({"windowmove", window_, "0", "0", "windowfocus", "--sync", window_, "mousemove", "2", "400"});
}

void Desktop::use_layout(const std::string& layout) const {
    // The first key from xdotool brings a keyboard of its own, which would undo the layout.
    drive({"key", "shift"});
    REQUIRE(ask_program({"env", display_, "setxkbmap", layout}, Progress()).exit.status == 0);
}

void Desktop::ask_to_close() const {
    const std::string script = test_file("ui/ask_to_close.py").string();
    REQUIRE(ask_program({"env", display_, "python3", script, window_}, Progress()).exit.status == 0);
}

void Desktop::terminate() const {
    REQUIRE(kill(std::stoi(drive({"getwindowpid", window_})), SIGTERM) == 0);
}

std::string Desktop::drive(std::vector<std::string> words) const {
    words.insert(words.begin(), {"env", display_, "xdotool"});
    return ask_program(std::move(words), Progress()).output;
}

void Desktop::click(Vec2 at, int button) const {
    drive({"mousemove", std::to_string(std::lround(at.x)), std::to_string(std::lround(at.y)), "click",
           "--delay", "0", std::to_string(button)});
}

bool Desktop::title_has(const std::string& text) const {
    return eventually([&] {
               return !running() || contains(drive({"getwindowname", window_}), text);
           }) &&
           running();
}

Grid<Colour> Desktop::screenshot() const {
    // An X window dump: a header of big-endian words, a colour map, and then rows of blue, green, red.
    const std::string dump = ask_program({"env", display_, "xwd", "-root", "-silent"}, Progress()).output;
    const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(dump.at(at)); };
    const auto word = [&](std::size_t index) {
        return std::size_t{byte(4 * index + 2)} << 8 | byte(4 * index + 3);
    };
    const std::size_t pixels = word(0) + 12 * word(19);
    Grid<Colour> picture(desktop_size);
    for (const Point at : picture.points()) {
        const std::size_t first = pixels + static_cast<std::size_t>(at.y) * word(12) +
                                  static_cast<std::size_t>(at.x) * word(11) / 8;
        picture[at] = {byte(first + 2), byte(first + 1), byte(first), 255};
    }
    return picture;
}

bool Desktop::shows(const std::function<bool(const Grid<Colour>&)>& expected) const {
    return eventually([&] { return expected(screenshot()); });
}

bool Desktop::shows(Vec2 at, Colour colour) const {
    return shows([&](const Grid<Colour>& picture) {
        const Colour seen = picture[{static_cast<int>(at.x), static_cast<int>(at.y)}];
        return std::max({std::abs(seen.r - colour.r), std::abs(seen.g - colour.g),
                         std::abs(seen.b - colour.b)}) <= 6;
    });
}

}  // namespace fillscope::test
