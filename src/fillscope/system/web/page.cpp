#include "fillscope/system/web/page.hpp"

#include "fillscope/base/error.hpp"

extern "C" {
/// Gives the length of the answer, or for a failure the complement of its message's.
int page_call(const char* service, const char* arguments, const char* bytes, std::size_t count);
void page_take_answer(char* into);
}

namespace fillscope::page {

std::string call(const char* service, const nlohmann::json::array_t& arguments, std::string_view bytes) {
    const std::string json =
        nlohmann::json(arguments).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    const int length = page_call(service, json.c_str(), bytes.data(), bytes.size());
    std::string answer(static_cast<std::size_t>(length < 0 ? ~length : length), '\0');
    page_take_answer(answer.data());
    if (length < 0) throw InputError(answer);
    return answer;
}

nlohmann::json wait_for(const char* service, const nlohmann::json::array_t& arguments,
                        const Progress& progress) {
    constexpr double seconds_between_checks = 0.1;
    const nlohmann::json ticket = ask("begin", {service, arguments});
    for (;; pause(seconds_between_checks)) {
        if (const nlohmann::json outcome = ask("outcome", {ticket}); outcome["isOver"])
            return outcome["result"];
        if (progress.cancelled()) throw Cancelled();
    }
}

}  // namespace fillscope::page
