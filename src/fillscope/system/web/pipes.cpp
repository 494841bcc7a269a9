// Both kinds of pipe are the page's channels, which are known by a number or by a path.
#include "fillscope/system/named_pipes.hpp"
#include "fillscope/system/streams.hpp"
#include "fillscope/system/web/page.hpp"

namespace fillscope {

int descriptor_of(std::FILE* file) {
    return fileno(file);
}

template <Towards way>
Pipe<way>::Pipe() {
    ends_.fill(page::ask("openChannel", {nullptr}));
}

template <Towards way>
Pipe<way>::~Pipe() {
    page::call("closeChannel", {far_end()});
}

template <Towards way>
std::size_t Pipe<way>::send(std::string_view bytes) const {
    if (!bytes.empty()) page::call("send", {far_end()}, bytes);
    return bytes.size();
}

template <Towards way>
std::string Pipe<way>::receive() const {
    return page::call("receive", {far_end()});
}

template class Pipe<Towards::Child>;
template class Pipe<Towards::Parent>;

KeptTerminal::KeptTerminal(bool /*is_shared*/) {}

struct NamedPipes::Ends {};

NamedPipes::NamedPipes(const std::filesystem::path& folder)
    : paths_{folder / "requests", folder / "replies"} {
    for (const std::filesystem::path& path : paths_) page::call("openChannel", {path.string()});
}

NamedPipes::~NamedPipes() {
    for (const std::filesystem::path& path : paths_) page::call("closeChannel", {path.string()});
}

void NamedPipes::exchange(std::string_view& unsent, std::string& received,
                          std::chrono::milliseconds patience) const {
    if (!unsent.empty()) page::call("send", {paths_[0].string()}, std::exchange(unsent, {}));
    page::pause(std::chrono::duration<double>(patience).count());
    received += page::call("receive", {paths_[1].string()});
}

}  // namespace fillscope
