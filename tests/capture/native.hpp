// Records C and C++ programs that are written in the tests, through the command line.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "fillscope/base/text.hpp"
#include "support/support.hpp"

namespace fillscope::test {

using Files = std::vector<std::pair<std::string, std::string>>;

class NativeRun {
public:
    /// The first file is the program. One named "input" is its standard input.
    explicit NativeRun(const Files& files, std::vector<std::string> words = {}) {
        for (const auto& [name, text] : files) {
            const std::string path = scratch_.write(name, text);
            if (name == "input") words.insert(words.end(), {"--input", path});
        }
        if (std::ranges::count(words, "--timeout") == 0) words.insert(words.end(), {"--timeout", "600"});
        words.insert(words.begin(), {"check", scratch_.path(files[0].first), "--json", "-o", trace()});
        const Ran ran = run_fillscope(words);
        said = ran.out + ran.err;
        UNSCOPED_INFO(said);
        report = nlohmann::json::parse(ran.out).at(0);
    }
    NativeRun(std::string_view name, const std::string& text, std::vector<std::string> words = {})
        : NativeRun({{std::string(name), text}}, std::move(words)) {}

    std::string trace() const { return scratch_.path("run.fill"); }
    /// Such as "fill 5×3 7".
    std::string fill() const {
        const nlohmann::json& found = report.value("fill", nlohmann::json());
        return found.is_null() ? said
                               : found.at("function").get<std::string>() + ' ' + found.at("width").dump() +
                                     "×" + found.at("height").dump() + ' ' + found.at("filled").dump();
    }
    /// Such as "bounds-loose proved 4", with the line.
    std::string findings() const {
        std::string text;
        for (const nlohmann::json& each : report.at("findings"))
            text += each.at("kind").get<std::string>() + ' ' + each.at("certainty").get<std::string>() + ' ' +
                    each.at("line").dump();
        return text;
    }

    nlohmann::json report;
    std::string said;

private:
    Scratch scratch_;
};

/// Sets a variable of the environment while it lives.
class Setting {
public:
    Setting(const char* name, const std::string& value) : name_(name) {
        if (const char* old = std::getenv(name)) old_ = old;
        setenv(name, value.c_str(), 1);
    }
    Setting(const Setting&) = delete;
    Setting& operator=(const Setting&) = delete;
    ~Setting() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }

private:
    const char* name_;
    std::optional<std::string> old_;
};

}  // namespace fillscope::test
