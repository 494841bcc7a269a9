// What to record, and how.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "fillscope/base/names.hpp"
#include "fillscope/capture/run/conversation.hpp"

namespace fillscope {

constexpr double default_timeout_seconds = 10;

/// Where the program's printing goes. Its first megabyte is in the trace in every case.
enum class ProgramOutput {
    Hidden,
    Shown,            ///< On our standard output and error, as if it ran alone.
    OnStandardError,  ///< All on our standard error.
    OnceItWaits,      ///< The same, but only if it turns out to wait for someone.
    InConversation,
};

enum class ProgramInput { Empty, Ours, FromConversation };

/// Whether a grid's first index is its row or its column.
enum class Axes { RowFirst, ColumnFirst };
constexpr Names<Axes, 2> axes_names{"row-first", "column-first"};

/// What the user knows better than the guess. Each may be empty.
struct Corrections {
    std::string function;
    std::string grid;
    std::optional<Axes> axes;
};

struct RecordRequest {
    std::filesystem::path program;
    std::string source;            ///< If not empty, this is run in place of the file's own text.
    std::filesystem::path folder;  ///< Where it runs, if not where we do. `program` must then be absolute.
    std::vector<std::string> arguments;
    std::string call;  ///< An expression to evaluate once the file has run.
    Corrections corrections;
    /// In wall time. Without it the default holds, and if `is_attended`, waiting does not count.
    std::optional<double> timeout_seconds;
    bool is_attended = false;
    ProgramOutput output = ProgramOutput::Hidden;
    ProgramInput input = ProgramInput::Empty;
    std::filesystem::path input_file;  ///< Takes the place of `input`.
    std::shared_ptr<Conversation> conversation;
    std::string interpreter;                  ///< Empty for the language's own, from PATH.
    std::optional<std::size_t> memory_limit;  ///< Past this many bytes it is stopped.
    std::size_t log_limit = std::size_t{256} << 20;
};

}  // namespace fillscope
