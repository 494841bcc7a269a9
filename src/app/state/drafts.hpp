// Code that has been typed here and is in no file. It is kept from one start to the next.
#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace fillscope::app {

struct Draft {
    std::string name;  ///< As a file would have it, which says its language.
    std::string code;
    /// What it was edited from: a starter, an example, or the text of its file.
    std::string origin;
    std::string file, task;
    std::string call, input, arguments;
    /// As Program::is_held.
    bool is_held = false;

    friend bool operator==(const Draft&, const Draft&) = default;
};

/// By a key that says what each is a draft of, so that opening that again finds it.
using Drafts = std::map<std::string, Draft>;

/// A key that none of them has, for a draft that is of nothing.
inline std::string spare_key(const Drafts& drafts, std::uint64_t from) {
    while (drafts.contains("draft " + std::to_string(from))) ++from;
    return "draft " + std::to_string(from);
}

}  // namespace fillscope::app
