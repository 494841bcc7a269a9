// Reads the TOML files that teachers write, and gives each mistake with its line.
#pragma once

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {

/// `kind` is what such a file is called: "lesson".
toml::table parse_toml(std::string_view bytes, const std::string& name, std::string_view kind);

/// One table of the file. Whatever goes wrong while reading a key is reported at that key's line.
class Section {
public:
    Section(const toml::table& table, const std::string& file) : table_(table), file_(file) {}

    [[noreturn]] void fail(std::string_view key, const std::string& cause) const {
        const toml::node* node = table_.get(key);
        const auto line = (node != nullptr ? node->source() : table_.source()).begin.line;
        throw InputError(file_, fmt::format("line {}", std::max<toml::source_index>(line, 1)), cause);
    }

    void allow_only(std::initializer_list<std::string_view> keys) const {
        for (const auto& [key, value] : table_) {
            if (std::ranges::count(keys, key.str()) > 0) continue;
            fail(key.str(), fmt::format("\"{}\" is not a key here; choose from {}", shortened(key.str(), 40),
                                        fmt::join(keys, ", ")));
        }
    }

    /// Calls `use(node)` if the key is there.
    template <class Use>
    void read(std::string_view key, const Use& use) const {
        try {
            if (const toml::node* node = table_.get(key)) use(*node);
        } catch (const InputError& error) {
            fail(key, fmt::format("{}: {}", key, error.what()));
        }
    }

    /// The file must begin with `kind = N`, where N is no more than `newest`.
    void check_version(std::string_view kind, int newest) const;

    bool has(std::string_view key) const { return table_.contains(key); }

private:
    const toml::table& table_;
    const std::string& file_;
};

std::string text_of_node(const toml::node& node);
int number_of_node(const toml::node& node, int low, int high);
bool truth_of_node(const toml::node& node);
std::vector<std::string> texts_of_node(const toml::node& node);

template <class Table>
auto word_of(const std::string& word, const Table& names) {
    if (const auto value = names.find(lowercase(trimmed(word)))) return *value;
    throw InputError(fmt::format("\"{}\" is not one of {}", shortened(word, 40), names.listed()));
}

}  // namespace fillscope
