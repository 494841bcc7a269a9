// The languages that can be recorded. Each is one row of a table, and a recorder in src/recorders.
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
    std::string_view interpreter;
    std::string_view needs;
    void (*unpack)(const AddFile& add);
    /// The words after the interpreter's name.
    std::vector<std::string> (*arguments)(const std::filesystem::path& recorder,
                                          const RecordRequest& request);
};

/// Goes by the extension. Null if there is none.
const Language* language_of(const std::filesystem::path& program);

/// ".py, .pyw, …".
std::string recordable_extensions();

}  // namespace fillscope::capture
