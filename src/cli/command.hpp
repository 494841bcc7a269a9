// What a command of the command line is. Each has a file of its own and a row in commands.cpp.
#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fillscope/base/error.hpp"
#include "fillscope/capture/run/request.hpp"

namespace fillscope::cli {

constexpr int exit_done = 0;
constexpr int exit_found =
    1;  ///< `check` proved a fault, `judge` failed a file, or `diff` found a difference.
constexpr int exit_bad_input = 2;

struct Console {
    std::ostream& out;  ///< Results.
    std::ostream& err;  ///< Messages and progress.
    bool colour = false;
    bool shows_progress = false;
    bool is_attended = false;      ///< Standard input is a terminal.
    bool is_output_taken = false;  ///< A file goes to standard output, so `out` is standard error too.
};

struct Option {
    enum class Takes { Nothing, One, OneOrNone, Many };
    /// What becomes of the file that it names. One that goes by its position is taken to be read.
    enum class File { None, Read, Written, WrittenAsTrace };

    /// "--at", "-o,--output", or "BOARD" for an argument that goes by its position.
    std::string names;
    std::string value_name;
    std::string help;
    Takes takes = Takes::One;
    File file = File::None;

    static Option input(std::string names, std::string value_name, std::string help) {
        return {std::move(names), std::move(value_name), std::move(help), Takes::One, File::Read};
    }
    static Option output(std::string names, std::string value_name, std::string help) {
        return {std::move(names), std::move(value_name), std::move(help), Takes::One, File::Written};
    }
    static Option flag(std::string names, std::string help) {
        return {std::move(names), "", std::move(help), Takes::Nothing};
    }
    static Option json() { return flag("--json", "Print the result as one JSON value"); }
};

/// Throws InputError if another of `outputs`, which has `output` among them, leads to the same file.
void check_written_once(const std::filesystem::path& output,
                        const std::vector<std::filesystem::path>& outputs);

/// The name under which Arguments holds the words after `--`.
constexpr const char* program_arguments = "--";

/// What the user typed, by each option's last name.
class Arguments {
public:
    void set(const std::string& name, std::vector<std::string> values) { values_[name] = std::move(values); }

    bool has(const std::string& name) const { return values_.contains(name); }
    /// Empty if it was not given.
    std::string text(const std::string& name) const { return has(name) ? values_.at(name).back() : ""; }
    std::vector<std::string> all(const std::string& name) const {
        return has(name) ? values_.at(name) : std::vector<std::string>{};
    }
    std::optional<std::int64_t> integer(const std::string& name, std::int64_t low, std::int64_t high) const;

    /// `parse(value)`, with the option's name put before the cause of any InputError.
    template <class Parse>
    static auto parsed(const std::string& name, const std::string& value, const Parse& parse) {
        try {
            return parse(value);
        } catch (const InputError& error) {
            throw InputError(name, error.what());
        }
    }
    template <class Parse>
    auto get(const std::string& name, const Parse& parse) const {
        return has(name) ? std::optional(parsed(name, text(name), parse)) : std::nullopt;
    }

private:
    std::map<std::string, std::vector<std::string>> values_;
};

struct Command {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    /// Returns the exit status; bad input is an InputError.
    int (*run)(const Arguments&, Console&) = nullptr;
    bool runs_programs = false;  ///< Then the words after `--` are the program's.
};

std::vector<Command> commands();

/// Opens the window on a file, or on the opening example, and returns the exit status. Nothing means that
/// there is no display. `how` is for a file that is a program. A `file` that does not exist is a link.
using OpenWindow =
    std::function<std::optional<int>(const std::optional<std::filesystem::path>& file,
                                     std::optional<std::uint32_t> step, const RecordRequest& how)>;

/// The whole program, given the words after its name. This is the one place that catches its errors.
int run_command_line(const std::vector<std::string>& words, Console& console,
                     const OpenWindow& open_window = {});

}  // namespace fillscope::cli
