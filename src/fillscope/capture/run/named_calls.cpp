#include "fillscope/capture/run/named_calls.hpp"

#include <nlohmann/json.hpp>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::capture {
namespace {

/// JSON has round brackets only inside its strings.
std::size_t end_of_arguments(std::string_view text) {
    bool is_quoted = false;
    for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == ')' && !is_quoted) return at;
        is_quoted = is_quoted != (text[at] == '"');
    }
    return std::string_view::npos;
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text = trimmed(text.substr(prefix.size()));
    return true;
}

std::string take_name(std::string_view& text) {
    std::string name(text.begin(), std::ranges::find_if_not(text, is_word_byte));
    take_prefix(text, name);
    return name;
}

}  // namespace

nlohmann::json named_calls(const RecordRequest& request) {
    const auto refuse = [&](const std::string& cause) {
        throw InputError(request.program.string(), "--call",
                         cause + R"(; write it like numIslands([["1","0"],["0","1"]]))");
    };
    constexpr int deepest = 16;
    const auto limit_depth = [&](int depth, auto, auto&) {
        if (depth > deepest) refuse("its lists are nested too deeply");
        return true;
    };
    nlohmann::json calls = nlohmann::json::array();
    std::string_view rest = trimmed(request.call);
    if (rest.empty()) return calls;
    const bool is_list = take_prefix(rest, "[");
    do {
        take_prefix(rest, "new ");
        std::string owner, name = take_name(rest);
        if (take_prefix(rest, "().") || take_prefix(rest, ".") || take_prefix(rest, "::"))
            owner = std::exchange(name, take_name(rest));
        const std::size_t end = take_prefix(rest, "(") ? end_of_arguments(rest) : std::string_view::npos;
        if (name.empty() || end == std::string_view::npos) refuse("it is not a name and its arguments");
        const auto arguments =
            nlohmann::json::parse('[' + std::string(rest.substr(0, end)) + ']', limit_depth, false);
        if (arguments.is_discarded()) refuse("in this language the arguments must be JSON");
        calls.push_back({{"class", owner}, {"name", name}, {"arguments", arguments}});
        rest = trimmed(rest.substr(end + 1));
    } while (is_list && take_prefix(rest, ","));
    if (rest != (is_list ? "]" : "") && rest != ";") refuse("in this language nothing may follow the call");
    return calls;
}

}  // namespace fillscope::capture
