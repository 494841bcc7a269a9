#include "support/support.hpp"

#include <cstdlib>
#include <random>
#include <sstream>

#include "cli/command.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/system/atomic_file.hpp"

namespace fillscope::test {
namespace {

/// An empty path unsets it.
void set_variable(const char* variable, const std::filesystem::path& path) {
#ifdef _WIN32
    _wputenv_s(std::filesystem::path(variable).c_str(), path.c_str());
#else
    path.empty() ? unsetenv(variable) : setenv(variable, path.c_str(), 1);
#endif
}

}  // namespace

Board drawn(const std::vector<std::string>& rows) {
    const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    const bool has_mines =
        std::ranges::any_of(rows, [](const std::string& row) { return contains(row, "*"); });
    Board board = has_mines ? blank_minefield(size) : blank_blocks(size);
    for (const Point at : Points{size}) {
        board.cells[at] = add_type(board, block_type(rows[static_cast<std::size_t>(at.y)].substr(
                                              static_cast<std::size_t>(at.x), 1)));
    }
    return board;
}

std::filesystem::path test_file(const std::string& relative) {
    return std::filesystem::path(FILLSCOPE_SOURCE_DIR) / "tests" / relative;
}

std::string error_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

Scratch::Scratch()
    : folder_(std::filesystem::temp_directory_path() /
              ((on_windows ? "fillscope tëst 塗😀 " : "fillscope test ") +
               std::to_string(std::random_device()()))) {
    std::filesystem::create_directory(folder_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, std::string_view bytes) const {
    write_file(path(name), bytes);
    return path(name);
}

std::string Scratch::read(const std::string& name) const {
    return read_file(path(name), std::size_t{1} << 30);
}

PathInEnvironment::PathInEnvironment(const char* variable, const std::filesystem::path& path)
    : variable_(variable), before_(path_in_environment(variable)) {
    set_variable(variable, path);
}

PathInEnvironment::~PathInEnvironment() {
    set_variable(variable_, before_);
}

Ran run_fillscope(const std::vector<std::string>& words) {
    std::ostringstream out;
    std::ostringstream err;
    cli::Console console{out, err};
    const int status = cli::run_command_line(words, console);
    return {status, out.str(), err.str()};
}

}  // namespace fillscope::test
