#include "fillscope/system/named_pipes.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <system_error>

namespace fillscope {

class Fifo {
public:
    explicit Fifo(const std::filesystem::path& path)
        : descriptor_(mkfifo(path.c_str(), S_IRUSR | S_IWUSR) == 0
                          ? open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC)
                          : -1) {
        if (descriptor_ < 0) throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    }
    Fifo(const Fifo&) = delete;
    Fifo& operator=(const Fifo&) = delete;
    ~Fifo() { close(descriptor_); }

    int descriptor() const { return descriptor_; }

private:
    int descriptor_;
};

struct NamedPipes::Ends {
    Fifo requests, replies;
};

NamedPipes::NamedPipes(const std::filesystem::path& folder)
    : paths_{folder / "requests", folder / "replies"}, ends_(new Ends{Fifo(paths_[0]), Fifo(paths_[1])}) {}

NamedPipes::~NamedPipes() = default;

void NamedPipes::exchange(std::string_view& unsent, std::string& received,
                          std::chrono::milliseconds patience) const {
    const int requests = ends_->requests.descriptor(), replies = ends_->replies.descriptor();
    std::array<pollfd, 2> ready{{{unsent.empty() ? -1 : requests, POLLOUT}, {replies, POLLIN}}};
    if (poll(ready.data(), ready.size(), static_cast<int>(patience.count())) <= 0) return;
    if (const ssize_t sent = ready[0].revents != 0 ? write(requests, unsent.data(), unsent.size()) : 0;
        sent > 0)
        unsent.remove_prefix(static_cast<std::size_t>(sent));
    std::array<char, 1 << 16> piece;
    if (const ssize_t count = ready[1].revents != 0 ? read(replies, piece.data(), piece.size()) : 0;
        count > 0)
        received.append(piece.data(), static_cast<std::size_t>(count));
}

}  // namespace fillscope
