// The fillscope program: the command line, and the window if this build has one.
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <iostream>

#include "cli/command.hpp"
#ifdef FILLSCOPE_HAS_WINDOW
#include "ui/window.hpp"
#endif

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    // A file that outgrows the user's limit then fails with a message, like a full disk.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));

    const bool colour = isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
    fillscope::cli::Console console{std::cout, std::cerr, colour, isatty(STDERR_FILENO) != 0,
                                    isatty(STDIN_FILENO) != 0};
    fillscope::cli::OpenWindow open_window;
#ifdef FILLSCOPE_HAS_WINDOW
    open_window = fillscope::ui::run_window;
#endif
    return fillscope::cli::run_command_line({argv + 1, argv + argc}, console, open_window);
}
