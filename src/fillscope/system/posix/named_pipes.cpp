#include "fillscope/system/named_pipes.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <system_error>

namespace fillscope {

NamedPipes::NamedPipes(const std::filesystem::path& folder)
    : paths_{folder / "requests", folder / "replies"} {
    for (std::size_t way = 0; way < ends_.size(); ++way) {
        if (mkfifo(paths_[way].c_str(), S_IRUSR | S_IWUSR) == 0)
            ends_[way] = open(paths_[way].c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
        if (ends_[way] >= 0) continue;
        const int cause = errno;
        close(ends_[0]);
        throw std::system_error(cause, std::generic_category(), "cannot make a pipe");
    }
}

NamedPipes::~NamedPipes() {
    for (const int end : ends_) close(end);
}

void NamedPipes::exchange(std::string_view& unsent, std::string& received,
                          std::chrono::milliseconds patience) const {
    std::array<pollfd, 2> ready{{{unsent.empty() ? -1 : ends_[0], POLLOUT}, {ends_[1], POLLIN}}};
    if (poll(ready.data(), ready.size(), static_cast<int>(patience.count())) <= 0) return;
    if (const ssize_t sent = ready[0].revents != 0 ? write(ends_[0], unsent.data(), unsent.size()) : 0;
        sent > 0)
        unsent.remove_prefix(static_cast<std::size_t>(sent));
    std::array<char, 1 << 16> piece;
    if (const ssize_t count = ready[1].revents != 0 ? read(ends_[1], piece.data(), piece.size()) : 0;
        count > 0)
        received.append(piece.data(), static_cast<std::size_t>(count));
}

}  // namespace fillscope
