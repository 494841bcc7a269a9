#include "fillscope/toml/section.hpp"

#include "fillscope/base/line_reader.hpp"

namespace fillscope {
namespace {

constexpr std::size_t largest_toml_file = 256 << 10;

/// toml++ recurses, without a limit, once for each part of a key like a.b.c.
void refuse_deep_keys(std::string_view text, const std::string& name) {
    constexpr std::ptrdiff_t most_dots = 2000;
    std::ptrdiff_t dots = 0;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        dots += std::ranges::count(line.substr(0, line.find_last_of("=]") + 1), '.');
        if (dots > most_dots)
            throw InputError(name, fmt::format("line {}", number), "the keys are nested too deeply");
    }
}

}  // namespace

toml::table parse_toml(std::string_view bytes, const std::string& name, std::string_view kind) {
    if (bytes.size() > largest_toml_file)
        throw InputError(name, fmt::format("a {} is at most 256 KiB", kind));
    const std::string text = decoded_text(bytes);
    refuse_deep_keys(text, name);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw InputError(name, fmt::format("line {}", error.source().begin.line),
                         std::string(error.description()));
    }
}

void Section::check_version(std::string_view kind, int newest) const {
    if (!has(kind)) fail(kind, fmt::format("a {0} begins with the line `{0} = {1}`", kind, newest));
    read(kind, [&](const toml::node& node) {
        if (number_of_node(node, 1, 1'000'000) > newest)
            throw InputError(fmt::format("this {} is for a newer fillscope", kind));
    });
}

std::string text_of_node(const toml::node& node) {
    if (const auto text = node.value_exact<std::string>()) return *text;
    throw InputError("this must be text in quotes");
}

int number_of_node(const toml::node& node, int low, int high) {
    const auto number = node.value_exact<std::int64_t>();
    if (number && *number >= low && *number <= high) return static_cast<int>(*number);
    throw InputError(fmt::format("this must be a whole number from {} to {}", low, high));
}

bool truth_of_node(const toml::node& node) {
    if (const auto truth = node.value_exact<bool>()) return *truth;
    throw InputError("this must be true or false");
}

std::vector<std::string> texts_of_node(const toml::node& node) {
    if (!node.is_array()) throw InputError(R"(this must be a list, like ["a", "b"])");
    std::vector<std::string> texts;
    for (const toml::node& item : *node.as_array()) texts.push_back(text_of_node(item));
    return texts;
}

}  // namespace fillscope
