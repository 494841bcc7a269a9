#include "fillscope/system/windows/command_line.hpp"

#include <map>

#include "fillscope/system/windows/win32.hpp"

namespace fillscope::win32 {

std::wstring command_line_of(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        if (!line.empty()) line += ' ';
        if (!word.empty() && word.find_first_of(" \t\n\"*?") == std::string::npos) {
            line += word;
            continue;
        }
        // Backslashes count double only before a quote.
        line += '"';
        std::size_t backslashes = 0;
        for (const char each : word) {
            if (each == '"') line.append(backslashes + 1, '\\');
            backslashes = each == '\\' ? backslashes + 1 : 0;
            line += each;
        }
        line.append(backslashes, '\\') += '"';
    }
    return wide(line);
}

std::wstring our_environment_with(const std::vector<std::string>& settings) {
    // The block is in the order of the names, whose case does not count. One may begin with =.
    std::map<std::wstring, std::wstring> by_name;
    const auto add = [&](const std::wstring& setting) {
        std::wstring name = setting.substr(0, setting.find(L'=', 1));
        CharUpperW(name.data());
        by_name[name] = setting;
    };
    const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> ours(GetEnvironmentStringsW(),
                                                                            FreeEnvironmentStringsW);
    for (const wchar_t* each = ours.get(); *each != 0; each += lstrlenW(each) + 1) add(each);
    for (const std::string& setting : settings) add(wide(setting));

    std::wstring block;
    for (const auto& [name, setting] : by_name) block.append(setting) += L'\0';
    return block;
}

}  // namespace fillscope::win32
