// Writes the raw log, whose layout capture/log/format.hpp describes. It is a mapped file, so it survives a
// kill.
#pragma once

#include <atomic>
#include <span>
#include <unordered_map>

#include "fillscope/trace/datum.hpp"
#include "recorders/native/shared/plan.hpp"

namespace fillscope::native {

using capture::Finish;
using capture::Op;

class Log {
public:
    /// Takes the request's path and limit, and declares all that the plan holds.
    void open(const Json& request, const Plan& planned);
    bool is_open() const { return words_ != nullptr; }
    /// In words, as are all sizes of the log.
    std::size_t position() const { return used_; }
    std::size_t capacity() const { return capacity_; }

    template <class... Words>
    void put(Op op, int subject, Words... words) {
        if (!has_room(1 + sizeof...(words))) return;
        std::size_t at = used_;
        ((words_[++at] = words), ...);
        seal(op, subject, at + 1);
    }
    void put_list(Op op, int subject, std::span<const Datum> head, std::span<const Datum> rest = {});
    void put_text(Op op, int subject, int number, std::string_view text);

    Datum string(std::string_view text) { return intern(text, false); }
    Datum word(std::string_view text) { return intern(text, true); }

    /// Writes the last record.
    void end(Finish finish, std::string_view message, int file = 0, int line = 0);

private:
    /// Stops the program if the log is full.
    bool has_room(std::size_t count) { return used_ + count <= capacity_ || overflow(); }
    bool overflow();
    /// The head comes last, so that a kill leaves no half of a record.
    void seal(Op op, int subject, std::size_t end) {
        std::atomic_signal_fence(std::memory_order_release);
        words_[used_] = {static_cast<int>(op) | subject << 8};
        used_ = end;
    }
    Datum intern(std::string_view text, bool is_word);
    void declare(const Plan& planned);

    Datum* words_ = nullptr;
    std::size_t used_ = 0, capacity_ = 0;
    std::unordered_map<std::string, Datum> texts_;
};

}  // namespace fillscope::native
