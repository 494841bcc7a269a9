#include "fillscope/system/named_pipes.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "fillscope/system/windows/win32.hpp"

namespace fillscope {

namespace {

constexpr DWORD named_pipe_capacity = 1 << 16;

/// Pipes are not in folders here, but the folder's name is ours alone.
std::filesystem::path pipe_path(const std::filesystem::path& folder, const wchar_t* ending) {
    return LR"(\\.\pipe\)" + folder.filename().native() + ending;
}

}  // namespace

/// Our end of one pipe, with one call at most under way. The first is the wait for the child.
class PipeEnd {
public:
    explicit PipeEnd(const std::filesystem::path& path)
        : pipe_(win32::owned(CreateNamedPipeW(
              path.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
              PIPE_REJECT_REMOTE_CLIENTS, 1, named_pipe_capacity, named_pipe_capacity, 0, nullptr))) {
        if (!pipe_ || !event_) win32::fail("cannot make a pipe");
        call_.hEvent = event_.get();
        begin(ConnectNamedPipe(pipe_.get(), &call_));
    }
    PipeEnd(const PipeEnd&) = delete;
    PipeEnd& operator=(const PipeEnd&) = delete;
    ~PipeEnd() {
        DWORD count = 0;
        CancelIoEx(pipe_.get(), &call_);
        if (is_busy_) GetOverlappedResult(pipe_.get(), &call_, &count, TRUE);
    }

    bool is_busy() const { return is_busy_; }
    HANDLE event() const { return event_.get(); }

    void begin_writing(std::string_view bytes) {
        bytes_ = bytes;
        begin(WriteFile(pipe_.get(), bytes_.data(), static_cast<DWORD>(bytes_.size()), nullptr, &call_));
    }

    void begin_reading() {
        bytes_.resize(named_pipe_capacity);
        begin(ReadFile(pipe_.get(), bytes_.data(), named_pipe_capacity, nullptr, &call_));
    }

    /// The bytes that a call has moved, once, when it is over.
    std::string_view finish() {
        if (!is_busy_ || WaitForSingleObject(event(), 0) != WAIT_OBJECT_0) return {};
        is_busy_ = false;
        DWORD count = 0;
        GetOverlappedResult(pipe_.get(), &call_, &count, FALSE);
        return std::string_view(bytes_).substr(0, count);
    }

private:
    void begin(BOOL is_done) { is_busy_ = is_done || GetLastError() == ERROR_IO_PENDING; }

    win32::Handle event_{CreateEventW(nullptr, TRUE, FALSE, nullptr)};
    win32::Handle pipe_;
    OVERLAPPED call_{};
    std::string bytes_;
    bool is_busy_ = false;
};

struct NamedPipes::Ends {
    PipeEnd requests, replies;
};

NamedPipes::NamedPipes(const std::filesystem::path& folder)
    : paths_{pipe_path(folder, L"-requests"), pipe_path(folder, L"-replies")},
      ends_(new Ends{PipeEnd(paths_[0]), PipeEnd(paths_[1])}) {}

NamedPipes::~NamedPipes() = default;

void NamedPipes::exchange(std::string_view& unsent, std::string& received,
                          std::chrono::milliseconds patience) const {
    auto& [requests, replies] = *ends_;
    if (!requests.is_busy() && !unsent.empty()) requests.begin_writing(std::exchange(unsent, {}));
    if (!replies.is_busy()) replies.begin_reading();

    std::vector<HANDLE> events;
    for (const PipeEnd* end : {&requests, &replies}) {
        if (end->is_busy()) events.push_back(end->event());
    }
    const auto milliseconds = static_cast<DWORD>(patience.count());
    if (events.empty()) return Sleep(milliseconds);  // The child has gone.
    WaitForMultipleObjects(static_cast<DWORD>(events.size()), events.data(), FALSE, milliseconds);
    requests.finish();
    received += replies.finish();
}

}  // namespace fillscope
