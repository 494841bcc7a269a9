// The table of commands. Each is defined in the file of its name.
#include "cli/command.hpp"

namespace fillscope::cli {

Command new_command();
Command run_command();
Command calls_command();
Command show_command();
Command why_command();
Command export_command();
Command board_command();
Command diff_command();
Command record_command();
Command check_command();
Command judge_command();
Command tasks_command();

std::vector<Command> commands() {
    // clang-format off
    return {
        new_command(),
        run_command(),
        calls_command(),
        show_command(),
        why_command(),
        board_command(),
        diff_command(),
        record_command(),
        check_command(),
        judge_command(),
        tasks_command(),
        export_command(),
    };
    // clang-format on
}

}  // namespace fillscope::cli
