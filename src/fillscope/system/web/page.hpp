// The way from C++ to the page's script. src/web/site/bridge.js is the other end.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "fillscope/base/progress.hpp"

namespace fillscope::page {

/// Calls the page's service of that name with `arguments`, and then `bytes`. Gives the bytes that it returns,
/// or else its result as JSON. Throws InputError with the message of what it throws.
std::string call(const char* service, const nlohmann::json::array_t& arguments = {},
                 std::string_view bytes = {});

inline nlohmann::json ask(const char* service, const nlohmann::json::array_t& arguments = {}) {
    return nlohmann::json::parse(call(service, arguments));
}

/// The same for a service that takes its time, while the other threads run. Throws Cancelled when asked.
nlohmann::json wait_for(const char* service, const nlohmann::json::array_t& arguments,
                        const Progress& progress);

/// Lets the page and the other threads run, for that long at most. It ends early at any news: of the user, a
/// program or another thread.
void pause(std::optional<double> seconds);

}  // namespace fillscope::page
