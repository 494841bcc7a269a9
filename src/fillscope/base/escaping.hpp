// Users' text, made safe to stand in another language.
#pragma once

#include <string>
#include <string_view>

namespace fillscope {

/// With its quotes. Control characters are escaped and bad UTF-8 is replaced.
std::string json_string(std::string_view text);
/// One printable line, for an element or a quoted attribute of XML or HTML.
std::string xml_text(std::string_view text);
/// One printable field that no spreadsheet takes for a formula.
std::string csv_field(std::string_view text);
/// For a command that someone will paste.
std::string shell_word(const std::string& word);
/// With its padding.
std::string base64_of(std::string_view bytes);

}  // namespace fillscope
