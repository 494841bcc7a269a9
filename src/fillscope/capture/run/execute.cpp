#include "fillscope/capture/run/execute.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>

#include "fillscope/base/build_target.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/capture/log/format.hpp"
#include "fillscope/capture/run/named_calls.hpp"
#include "fillscope/system/temporary_folder.hpp"
#include "fillscope/trace/header.hpp"
#include "fillscope/trace/object_state.hpp"

namespace fillscope::capture {
namespace {

namespace fs = std::filesystem;

template <class Table>
nlohmann::json numbers_by_name(const Table& names, bool as_bits = false) {
    nlohmann::json numbers;
    for (std::size_t number = 0; number < names.size(); ++number) {
        std::string name(names.words[number]);
        std::ranges::transform(name, name.begin(),
                               [](unsigned char each) { return static_cast<char>(std::toupper(each)); });
        numbers[name] = as_bits ? std::size_t{1} << number : number;
    }
    return numbers;
}

std::string request_json(const RecordRequest& request, const Language& language, const fs::path& log,
                         const fs::path& started, bool may_decline) {
    const nlohmann::json json{{"version", log_version},
                              {"program", request.program.string()},
                              {"source", request.source},
                              {"arguments", request.arguments},
                              {"call", request.call},
                              {"calls", language.is_compiled ? named_calls(request) : nullptr},
                              {"started", started.string()},
                              {"may_decline", may_decline},
                              {"log", log.string()},
                              {"log_limit", request.log_limit},
                              {"ops", numbers_by_name(op_names)},
                              {"function_flags", numbers_by_name(function_flag_names, true)},
                              {"site_kinds", numbers_by_name(site_kind_names)},
                              {"finishes", numbers_by_name(finish_names)},
                              {"object_kinds", numbers_by_name(object_kind_names)}};
    try {
        return json.dump();
    } catch (const nlohmann::json::type_error&) {
        throw InputError(request.program.string(), "its name, its arguments and --call must be UTF-8");
    }
}

/// The file may be far longer than its records, and then holds zeros.
std::vector<Datum> read_log(const fs::path& path, std::size_t limit) {
    constexpr std::size_t piece = 1 << 16;
    const std::size_t most_words = 2 * limit / sizeof(Datum) + piece;
    std::error_code missing;
    const std::size_t length =
        std::min<std::size_t>(fs::file_size(path, missing) / sizeof(Datum), most_words);
    std::vector<Datum> words;
    if (missing) return words;
    words.reserve(length);
    std::ifstream file(path, std::ios::binary);
    std::vector<Datum> added(piece);
    for (bool has_records = true; has_records && words.size() < length;) {
        added.resize(std::min(piece, length - words.size()));
        if (!file.read(reinterpret_cast<char*>(added.data()), std::ssize(std::as_bytes(std::span(added)))))
            break;
        words.insert(words.end(), added.begin(), added.end());
        has_records = std::ranges::any_of(added, [](Datum word) { return word.bits != 0; });
    }
    return words;
}

}  // namespace

Execution execute(const RecordRequest& request, const Language& language, bool may_decline,
                  Progress& progress) {
    const TemporaryFolder folder;
    const fs::path log = folder.path() / "log",
                   started = language.is_compiled ? folder.path() / "started" : "";
    language.unpack([&](const fs::path& name, std::string_view bytes) { folder.add(name, bytes); });
    // A file that the Store's Python makes may go to a folder of its own.
    if (on_windows) folder.add(log.filename(), "");
    folder.add("request.json", request_json(request, language, log, started, may_decline));

    std::vector<std::string> words = installed_interpreter(language, request.interpreter, request.program);
    std::ranges::move(language.arguments(folder.path(), request), std::back_inserter(words));
    const auto [stop, exit] = run_watched(std::move(words), request, started, progress);
    return {read_log(log, request.log_limit), stop, exit};
}

}  // namespace fillscope::capture
