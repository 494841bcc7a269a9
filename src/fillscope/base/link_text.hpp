// Finding one of fillscope's links in text, as mail, chat and Markdown leave it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fillscope {

/// The parts of `#vVERSION.DATA`. The data is base64url, and may run on into words that followed the link.
struct LinkText {
    std::string version, data;
};

std::optional<LinkText> find_link(std::string_view text);
/// Stricter, for text that might be a board or a program: there `#v1.2` is a comment.
bool looks_like_link(std::string_view text);

}  // namespace fillscope
