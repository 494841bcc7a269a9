// What a child's standard streams can be joined to: ours, a file or a pipe. Each is known by its descriptor.
#pragma once

#include <array>
#include <cstdio>
#include <functional>
#include <string>

namespace fillscope {

constexpr int our_input = 0, our_output = 1, our_errors = 2;

bool is_terminal(int descriptor);
int descriptor_of(std::FILE* file);

/// A file with no name, for a child to write and its parent to read.
class ScratchFile {
public:
    ScratchFile();
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;
    ~ScratchFile();

    int descriptor() const { return descriptor_; }
    std::string contents() const;

private:
    int descriptor_;
};

enum class Towards { Child, Parent };

/// Our end never blocks. The child's end stays open here too, so sending to a child that has gone is
/// harmless.
template <Towards way>
class Pipe {
public:
    Pipe();
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe();

    int far_end() const { return ends_[way == Towards::Child ? 0 : 1]; }
    /// Returns how much of it there was room for.
    std::size_t send(std::string_view bytes) const;
    /// What has come so far, up to the pipe's capacity.
    std::string receive() const;

private:
    std::array<int, 2> ends_{};
};

/// Puts the terminal's modes back as they were, since a program that is stopped cannot.
class KeptTerminal {
public:
    explicit KeptTerminal(bool is_shared);
    KeptTerminal(const KeptTerminal&) = delete;
    KeptTerminal& operator=(const KeptTerminal&) = delete;
    ~KeptTerminal() { restore_(); }

private:
    std::function<void()> restore_ = [] {};
};

}  // namespace fillscope
