// The fillscope program: the command line, and the window if this build has one.
#include <cstdlib>
#include <iostream>

#include "cli/command.hpp"
#include "fillscope/system/signals.hpp"
#include "fillscope/system/streams.hpp"
#ifdef FILLSCOPE_HAS_WINDOW
#include "ui/desktop.hpp"
#endif

int main(int argc, char** argv) {
    using fillscope::is_terminal;
    std::ios::sync_with_stdio(false);
    fillscope::prepare_this_process();

    const bool colour = is_terminal(fillscope::our_output) && std::getenv("NO_COLOR") == nullptr;
    fillscope::cli::Console console{std::cout, std::cerr, colour, is_terminal(fillscope::our_errors),
                                    is_terminal(fillscope::our_input)};
    fillscope::cli::OpenWindow open_window;
#ifdef FILLSCOPE_HAS_WINDOW
    open_window = fillscope::ui::run_window;
#endif
    return fillscope::cli::run_command_line(fillscope::command_line_words(argc, argv), console, open_window);
}
