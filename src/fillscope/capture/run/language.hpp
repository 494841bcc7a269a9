// The languages that can be recorded. Each is one row of a table, and a recorder and a runner in
// src/recorders.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "fillscope/capture/run/request.hpp"

namespace fillscope::capture {

/// Writes one of a recorder's files, by its path within the recorder's folder.
using AddFile = std::function<void(const std::filesystem::path& name, std::string_view bytes)>;

struct Language {
    std::string_view name;  ///< As a listing has it.
    std::string_view extensions;
    std::string_view interpreters;  ///< Its names, best first. Empty if the recorder is a program of its own.
    std::string_view needs;
    /// Its recorder builds the program first, says when that is done, and takes only JSON in --call.
    bool is_compiled;
    void (*unpack)(const AddFile& add);
    /// The words after the interpreter's name.
    std::vector<std::string> (*arguments)(const std::filesystem::path& recorder,
                                          const RecordRequest& request);
    /// The same for the runner, which judging uses. It may load the recorder's files.
    void (*unpack_runner)(const AddFile& add);
    std::vector<std::string> (*runner_arguments)(const std::filesystem::path& runner, int seed);
};

/// Goes by the extension. Null if there is none.
const Language* language_of(const std::filesystem::path& program);

/// The same, but throws InputError if there is none or the file cannot be read.
const Language& language_of_readable(const std::filesystem::path& program);

/// The words before a recorder's arguments: `chosen`, or if that is empty the language's own interpreter, if
/// it has one. Throws InputError about `program` if that is not there.
std::vector<std::string> installed_interpreter(const Language& language, const std::string& chosen,
                                               const std::filesystem::path& program);

}  // namespace fillscope::capture
