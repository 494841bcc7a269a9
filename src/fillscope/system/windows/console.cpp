#include "fillscope/system/windows/console.hpp"

#include <algorithm>
#include <bit>
#include <iostream>
#include <streambuf>

#include "fillscope/system/windows/win32.hpp"

namespace fillscope::win32 {
namespace {

/// The length without a last character that is cut short.
std::size_t whole_characters_in(std::string_view text) {
    for (std::size_t back = 1; back <= std::min<std::size_t>(3, text.size()); ++back) {
        const auto leading_ones =
            static_cast<std::size_t>(std::countl_one<unsigned char>(text[text.size() - back]));
        if (leading_ones != 1) return text.size() - (leading_ones > back ? back : 0);
    }
    return text.size();
}

class ConsoleText : public std::streambuf {
public:
    explicit ConsoleText(HANDLE console) : console_(console) {}

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        held_.append(bytes, static_cast<std::size_t>(count));
        if (held_.size() > 4096) sync();
        return count;
    }

    int_type overflow(int_type byte) override {
        if (byte != traits_type::eof()) held_ += traits_type::to_char_type(byte);
        return 0;
    }

    int sync() override {
        const std::size_t length = whole_characters_in(held_);
        const std::wstring text = wide(std::string_view(held_).substr(0, length));
        held_.erase(0, length);
        DWORD written = 0;
        if (!text.empty())
            WriteConsoleW(console_, text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
        return 0;
    }

    HANDLE console_;
    std::string held_;
};

}  // namespace

void prepare_console() {
    for (const auto& [stream, number] :
         {std::pair{&std::cout, STD_OUTPUT_HANDLE}, {&std::cerr, STD_ERROR_HANDLE}}) {
        HANDLE console = GetStdHandle(number);
        DWORD mode = 0;
        if (!GetConsoleMode(console, &mode)) continue;
        SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        stream->rdbuf(new ConsoleText(console));  // Never freed, since the streams are flushed at exit.
    }
}

}  // namespace fillscope::win32
