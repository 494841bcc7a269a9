// Lets a flood fill of your own record itself. It needs only C++17, and may be copied alone.
//
//     void paint(Image& image, int x, int y) {
//         const fillscope::testing::Call call(x, y);
//         if (...) return;
//         fillscope::testing::filled(x, y);
//         ...
//     }
//     fillscope::testing::record(image, [&] { paint(image, 0, 0); }).save("paint.jsonl");
//
// x is the column and y the row. Outside record(), the added lines do nothing. Nothing in `detail` is public.
#pragma once

#include <algorithm>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace fillscope::testing {

/// What a fill did, as a trace in its text form.
class Recording {
public:
    explicit Recording(std::string text) : text_(std::move(text)) {}

    const std::string& text() const { return text_; }
    /// Name the file .jsonl. Throws std::runtime_error if it cannot be written.
    void save(const std::string& path) const {
        std::ofstream file(std::filesystem::path(path), std::ios::binary);
        if (!(file << text_).flush()) throw std::runtime_error("cannot write " + path);
    }

private:
    std::string text_;
};

/// Where record() stops a fill that would otherwise crash or hang.
struct Limits {
    std::size_t stack_bytes = std::size_t{4} << 20;
    std::size_t events = 2'000'000;
};

namespace detail {

struct Place {
    const char* file;
    int line;

    static Place here(const char* file = __builtin_FILE(), int line = __builtin_LINE()) {
        return {file, line};
    }
};

/// How many bytes the first character takes; 0 unless it is well-formed UTF-8.
inline std::size_t character_bytes(std::string_view text) {
    const auto byte = [&](std::size_t at) {
        return at < text.size() ? static_cast<unsigned char>(text[at]) : 0;
    };
    const int lead = byte(0);
    if (lead < 0xC2 || lead > 0xF4) return lead < 0x80 ? 1 : 0;
    const std::size_t bytes = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    const int least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    const int most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    bool valid = byte(1) >= least && byte(1) <= most;
    for (std::size_t at = 2; at < bytes; ++at) valid = valid && byte(at) >> 6 == 2;
    return valid ? bytes : 0;
}

inline std::string json_text(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string json = "\"";
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text.front());
        const std::size_t bytes = lead < ' ' || lead == '"' || lead == '\\' ? 0 : character_bytes(text);
        json += bytes > 0 ? std::string(text.substr(0, bytes))
                          : std::string("\\u00") + hex[lead / 16U] + hex[lead % 16U];
        text.remove_prefix(bytes > 0 ? bytes : 1);
    }
    return json + '"';
}

template <class Value>
std::string json_value(const Value& value) {
    if constexpr (std::is_same_v<Value, char>) {
        return json_text({&value, 1});
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
        return json_text(value);
    } else if constexpr (std::is_floating_point_v<Value>) {
        return json_text(std::to_string(value));
    } else {
        // For cells of any other type, give record() a size and a function that returns a cell's value.
        return std::to_string(static_cast<long long>(value));
    }
}

/// Unwinds the fill. It is no std::exception, so that the fill's own handlers let it pass.
struct Stop {};

/// The trace under way on this thread.
class Session {
public:
    static Session*& current() {
        thread_local Session* session = nullptr;
        return session;
    }

    Session(int width, int height, const std::string& rows, Limits limits)
        : width_(width),
          height_(height),
          limits_(limits),
          stack_top_(stack_position()),
          outer_(std::exchange(current(), this)) {
        events_ = R"({"event":"reset","layer":"cells","rows":[)" + rows + "]}\n" +
                  R"({"event":"reset","layer":"marks","value":-1,"width":)" + std::to_string(width) +
                  R"(,"height":)" + std::to_string(height) + "}\n";
    }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() { current() = outer_; }

    void enter(int x, int y, const char* function, Place place) {
        // A fill that ends needs at most two calls for each cell, as two functions that call each other do.
        if (depth_ >= 1000 + 2LL * width_ * height_) stop("stack-overflow", "the recursion never ends");
        if (stack_position() + limits_.stack_bytes < stack_top_)
            stop("stack-overflow", "the recursion needs more stack than Limits::stack_bytes");
        entry_lines_.emplace(function, line_of(place));
        add("call", x, y, R"(,"function":)" + json_text(function));
        ++depth_;
    }

    void leave(bool by_exception) {
        --depth_;
        if (!ending_.empty()) return;
        // An exception that ends the fill should leave its calls open, so they wait for a later event.
        if (by_exception) {
            ++unwound_;
        } else {
            close_unwound_calls();
            events_ += "{\"event\":\"return\"}\n";
        }
    }

    void touch(const char* event, int x, int y, const char* fields, Place place) {
        add(event, x, y, fields + line_field(place));
        if (x < 0 || y < 0 || x >= width_ || y >= height_)
            stop("exception", "the fill touched a cell outside the board");
    }

    void push(int x, int y, Place place) {
        add("push", x, y, line_field(place));
        ++pending_;
    }

    void pop(int x, int y, Place place) {
        if (pending_ == 0)
            push(x, y, place);  // The first cell is often put in by the container's constructor.
        add("pop", x, y, line_field(place));
        --pending_;
    }

    void end(const char* ending, std::string_view message) {
        if (ending_.empty()) ending_ = json_text(ending) + R"(,"message":)" + json_text(message);
    }

    /// Only this tells a paint that changes nothing from marks that are never tested.
    void note_unchanged_board() { notes_ = R"("notes":{"board_unchanged":"yes"},)"; }

    void end_well() {
        if (ending_.empty()) close_unwound_calls();
        end("finished", "");
    }

    Recording recording() const {
        return Recording(header() + events_ + R"({"event":"end","ending":)" + ending_ + "}\n");
    }

private:
    static std::uintptr_t stack_position() {
#if defined(__GNUC__)
        return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));  // A sanitizer may move locals.
#else
        const char local = 0;
        return reinterpret_cast<std::uintptr_t>(&local);
#endif
    }

    [[noreturn]] void stop(const char* ending, std::string_view message) {
        end(ending, message);
        throw Stop{};
    }

    void close_unwound_calls() {
        for (; unwound_ > 0; --unwound_) events_ += "{\"event\":\"return\",\"outcome\":\"unfinished\"}\n";
    }

    void add(const char* event, int x, int y, const std::string& fields) {
        if (!ending_.empty() || ++count_ > limits_.events)
            stop("limit", "the fill made more events than Limits::events");
        const auto coordinate = [](int value) {
            return std::to_string(std::clamp(value, -1'000'000, 1'000'000));
        };
        close_unwound_calls();
        events_ += R"({"event":")" + (event + (R"(","x":)" + coordinate(x))) + R"(,"y":)" + coordinate(y) +
                   fields + "}\n";
    }

    /// The listing is the file of the first event, if it can be read. Other places have no line.
    int line_of(Place place) {
        if (file_.empty()) {
            std::ifstream source(std::filesystem::path{file_ = place.file});
            for (std::string line; std::getline(source, line);)
                listing_.push_back(line.substr(0, line.find('\r')));
        }
        return file_ == place.file && static_cast<std::size_t>(place.line) <= listing_.size() ? place.line
                                                                                              : 0;
    }

    std::string line_field(Place place) {
        return R"(,"line":)" + std::to_string(line_of(place));
    }

    std::string header() const {
        const auto append = [](std::string& list, const std::string& item) {
            list += (list.empty() ? "" : ",") + item;
        };
        std::string functions, sites, lines;
        int site = 0;
        for (const auto& [name, line] : entry_lines_) {
            append(functions, R"({"name":)" + json_text(name) + R"(,"site":)" + std::to_string(++site) + "}");
            append(sites, R"({"lines":[)" + std::to_string(line) + "]}");
        }
        for (const std::string& line : listing_) append(lines, json_text(line));
        const std::string name = json_text(file_.substr(file_.find_last_of("/\\") + 1));
        const std::string listing = R"({"language":"cpp","file":)" + name + R"(,"lines":[)" + lines + "]}";
        return R"({"fillscope":1,"layers":[{"name":"cells","role":"cells"},{"name":"marks","role":"marks"}],"title":)" +
               name + "," + notes_ + R"("functions":[)" + functions + R"(],"sites":[)" + sites +
               R"(],"listings":[)" + (lines.empty() ? "" : listing) + "]}\n";
    }

    int width_;
    int height_;
    Limits limits_;
    std::uintptr_t stack_top_;
    Session* outer_;
    std::string events_;
    std::string ending_;
    std::string file_;
    std::string notes_;
    std::vector<std::string> listing_;
    std::map<std::string, int> entry_lines_;
    std::size_t count_ = 0;
    int depth_ = 0;
    int unwound_ = 0;
    int pending_ = 0;
};

}  // namespace detail

/// Records a call for as long as it lives. Make one on the first line of the fill.
class Call {
public:
    Call(int x, int y, const char* function = __builtin_FUNCTION(),
         detail::Place place = detail::Place::here()) {
        if (session_ != nullptr) session_->enter(x, y, function, place);
    }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() {
        if (session_ != nullptr) session_->leave(std::uncaught_exceptions() > exceptions_);
    }

private:
    detail::Session* session_ = detail::Session::current();
    int exceptions_ = std::uncaught_exceptions();
};

/// The fill is about to take this cell. One outside the board stops the fill before it does harm.
inline void filled(int x, int y, detail::Place place = detail::Place::here()) {
    if (auto* session = detail::Session::current())
        session->touch("write", x, y, R"(,"layer":"marks","value":1,"outcome":"filled")", place);
}

/// The fill is about to read this cell. One outside the board stops the fill, too.
inline void tested(int x, int y, detail::Place place = detail::Place::here()) {
    if (auto* session = detail::Session::current()) session->touch("read", x, y, "", place);
}

/// A loop puts this cell on its stack or queue, or takes it off.
inline void pushed(int x, int y, detail::Place place = detail::Place::here()) {
    if (auto* session = detail::Session::current()) session->push(x, y, place);
}
inline void popped(int x, int y, detail::Place place = detail::Place::here()) {
    if (auto* session = detail::Session::current()) session->pop(x, y, place);
}

/// Runs `fill()` and returns what it did, on a board whose cells are `value_at(x, y)`: numbers, enums,
/// characters or strings. A limit, or a std::exception from the fill, becomes the recording's ending.
template <class ValueAt, class Fill>
[[nodiscard]] Recording record(int width, int height, ValueAt&& value_at, Fill&& fill, Limits limits = {}) {
    if (std::min(width, height) < 1 || std::max(width, height) > 4096)
        throw std::invalid_argument("each side of a recorded board is from 1 to 4096");
    const auto read_rows = [&] {
        std::string rows;
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x)
                rows += (x > 0 ? "," : y > 0 ? ",[" : "[") + detail::json_value(value_at(x, y));
            rows += ']';
        }
        return rows;
    };
    const std::string rows = read_rows();
    detail::Session session(width, height, rows, limits);
    try {
        fill();
        session.end_well();
    } catch (const detail::Stop&) {
        // The session has its ending already.
        if (read_rows() == rows) session.note_unchanged_board();
    } catch (const std::exception& error) {
        session.end("exception", error.what());
    }
    return session.recording();
}

/// The same for a board that is indexed `rows[y][x]`, such as a vector of strings or an array of arrays.
template <class Rows, class Fill>
[[nodiscard]] Recording record(const Rows& rows, Fill&& fill, Limits limits = {}) {
    const std::size_t width = std::size(rows) == 0 ? 0 : std::size(*std::begin(rows));
    for (const auto& row : rows) {
        if (std::size(row) != width)
            throw std::invalid_argument("the rows of a recorded board differ in length");
    }
    const auto value_at = [&](int x, int y) {
        return *std::next(std::begin(*std::next(std::begin(rows), y)), x);
    };
    return record(static_cast<int>(width), static_cast<int>(std::size(rows)), value_at,
                  std::forward<Fill>(fill), limits);
}

}  // namespace fillscope::testing
